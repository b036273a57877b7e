import { expect, test } from 'vitest';
import { parseReply } from '../../src/chat/parse-reply.js';
import { createGame, describeAction, formatActions, legalActions, parseMove } from '../../src/index.js';
import { anyState, check, table } from '../support/games.js';

// Its legal actions are d r1oD r4kH r7kC r8kC r16eC.
const first = createGame({ seed: 1 });
const read = (text, choices, game = first) => {
  const move = parseReply(game, text, choices);
  return move.ok ? formatActions([move.action]) : move.details.reason;
};
const expectAll = (texts, expected, choices) =>
  expect(texts.map((text) => [text, read(text, choices)])).toEqual(texts.map((text) => [text, expected]));

test.each([
  [
    'd',
    [
      'r4kH looks tempting, but I will wait.\nFinal Answer: deal',
      'r4kH is tempting. **Final answer:** deal',
      'Move: r4kH would be rash.\n\n## Final Answer:\n\nDeal.',
      '{"type":"deal"}',
      '{"action":{"type":"deal"},"why":"Final answer: r4kH is bad"}',
      '@bot deal',
      'I cannot gain by waiting, so \\boxed{\\text{deal}}',
      'maybe r4kH</think>\ndeal',
      'Deal, because the Kings can wait.',
      'The answer is deal.',
    ],
  ],
  [
    'r1oD',
    [
      '<think>maybe r4kH</think><answer>r1oD</answer>',
      '<think>Final answer: r4kH</think>r1oD',
      'So \\boxed{r1oD}',
      'Final answer: $\\boxed{r1oD}$',
      '{"reason":"not r4kH","move":"r1oD"}',
      'Here:\n```json\n{"reason":"not {r4kH}","move":"r1oD"}\n```',
      '{"type":"moveToFoundation","from":"reserve-0","to":"odd-diamonds"}',
      '<answer>r1oD</answer> <answer>3 of diamonds</answer>',
      'The Kings can wait, and r4kH gains nothing.\n\n**r1oD**',
      'I choose r1oD',
    ],
  ],
  ['wrong-rank', ['I could play r1oD.\nFinal Answer: r2sH']],
  [
    'unreadable-move',
    [
      'r1oD is good.\nFinal answer: resign',
      '{"move":"r1oD"',
      '{"move":"d","move":"r1oD"}',
      '{"move":null}',
      'Final answer: r1oD or deal',
    ],
  ],
  [
    'two-answers',
    ['<answer>d</answer><answer>r1oD</answer>', 'Answer: d\nAnswer: r1oD', '{"move":"d","answer":"r1oD"}'],
  ],
  [
    'no-answer',
    [
      'I could play r1oD or r4kH.',
      'Do not deal.',
      'Do not play:\nr1oD',
      'I will not play \\boxed{r1oD}',
      '<think>Final answer: deal',
      'Options:\n- deal\n- r1oD',
      'd\nr1oD',
      'Deal. That is not good.',
      'Deal. The best is r1oD.',
      '{"rejected":{"move":"r1oD"}}',
      'Option 4',
      '',
    ],
  ],
])('%s', (expected, texts) => expectAll(texts, expected));

test.each([
  [
    'r7kC',
    [
      '4',
      'Option 4',
      '4.',
      '**4**',
      '#4',
      '(4)',
      'play 4',
      'I choose 4',
      'Final answer: 4',
      '{"choice":4}',
      '4. r7kC',
      '4) King of clubs',
      'r7kC (option 4)',
      '4 - r7kC',
      '4. It frees a reserve.',
    ],
  ],
  ['r8kC', ['5. King of clubs to king']],
  ['r4kH', ['r4', 'reserve 4']],
  ['r16eC', ['4c', '4 of clubs', 'the 4', 'even']],
  ['no-such-choice', ['9', '0', '16', '4 to king', 'pile 4']],
  ['two-answers', ['4. Deal.', '2. r4kH', '4. r8kC', '3. d', '4, 7']],
  ['no-answer', ['4 or 5', '4.5', '-4', 'not 4']],
])('with numbered choices, %s', (expected, texts) => expectAll(texts, expected, legalActions(first)));

test('a word settles an ambiguous move', () => {
  const game = table({ tops: { 'straight-clubs': '3C', 'odd-hearts': 'JH' }, reserves: '4C KH' });
  const answer = (move, text) => read(text, parseMove(game, move).choices, game);
  expect([
    answer('4c', 'even'),
    answer('4c', 'the straight pile'),
    answer('kh', 'king'),
    answer('4c', '2'),
  ]).toEqual(['r1eC', 'r1sC', 'r2kH', 'r1eC']);
});

test('each choice reads back by its number, its sentence, its JSON and its line in a list', () => {
  check(40, anyState, (game) => {
    const choices = legalActions(game);
    choices.forEach((action, at) => {
      const sentence = describeAction(game, action);
      for (const text of [`${at + 1}`, sentence, JSON.stringify(action), `${at + 1}. ${sentence}`])
        expect(parseReply(game, text, choices), text).toEqual({ ok: true, action });
    });
  });
});
