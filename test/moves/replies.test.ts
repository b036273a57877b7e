import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createGame,
  describeAction,
  formatActions,
  legalActions,
  parseMove,
  parseShareCode,
} from '../../src/index.js';
import { parseReply } from '../../src/moves/parse-reply.js';
import { anyState, check, table } from '../support/games.js';
import { hasReference, readReference } from '../support/reference.js';

// Its legal actions are d r1oD r4kH r7kC r8kC r16eC.
const first = createGame({ seed: 1 });
const legal = legalActions(first);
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
      'The answer is deal.',
      'The Kings can wait.\r\n\r\n**Best move:** deal\r\n',
      '```text\ndeal\n```',
    ],
  ],
  [
    'r1oD',
    [
      '<think>maybe r4kH</think><answer>r1oD</answer>',
      '<think>Final answer: r4kH</think>r1oD',
      '<answer>r1oD</answer><reasoning>Answer: d would bury it.</reasoning>',
      '<answer>\\boxed{r1oD}</answer>',
      'Final answer: $\\boxed{r1oD}$',
      '{"reason":"not r4kH","move":"r1oD"}',
      'Here:\n```json\n{"reason":"not {r4kH}","move":"r1oD"}\n```',
      '{"type":"moveToFoundation","from":"reserve-0","to":"odd-diamonds"}',
      '{"move":"r1oD","answer":"3 of diamonds"}',
      '<answer>d</answer>\n<answer>r1oD</answer>',
      '\\boxed{3D}, that is \\boxed{r1oD}',
      'Answer: d\nAnswer: r1oD',
      'I choose r1oD',
      'Final answer: 3♦️',
    ],
  ],
  ['wrong-rank', ['I could play r1oD.\nFinal Answer: r2sH']],
  [
    'two-answers',
    [
      '{"move":"d","answer":"r1oD"}',
      '<answer>d</answer><answer>r1oD</answer>',
      '\\boxed{d}, not \\boxed{r1oD}',
      '<answer>d</answer>, not \\boxed{r1oD}',
      '{"move":"d"}, not {"move":"r1oD"}',
    ],
  ],
  [
    'no-answer',
    [
      'r1oD is good.\nFinal answer: resign',
      '{"move":"r1oD"',
      '{"move":"d","move":"r1oD"}',
      '{"move":null}',
      '{"move":4,"card":"4C"}',
      '{"action":"play","move":"d"}',
      'Final answer: deal ❌',
      undefined,
      '[{"move":"d"},{"move":"r1oD"}]',
      '{"rejected":{"move":"r1oD"}}',
      'Final answer: r1oD or deal',
      'Final answer: kh\n\nKing',
      'I could play r1oD or r4kH.',
      'Do not deal.',
      'Do not play:\nr1oD',
      'The Kings can wait, and r4kH gains nothing.\n\n**r1oD**',
      'Deal, because the Kings can wait.',
      'Options:\n- deal\n- r1oD',
      'd\nr1oD',
      'Option 4',
      '',
      null,
    ],
  ],
])('%s', (expected, texts) => expectAll(texts, expected));

test.each([
  [
    'd',
    ['Final answer: 3\nWait, final answer: 1', '<answer>3</answer>\nActually <answer>1</answer>', '1 (Deal)'],
  ],
  [
    'r1oD',
    [
      '[THINK]\nAnswer: 3\n[/THINK]\n2',
      '<mm:think>\nAnswer: 3\n</mm:think>\n2',
      '<|channel|>analysis<|message|>Answer: 3<|end|><|start|>assistant<|channel|>final<|message|>2',
      'The final answer is in JSON.\n{"move":"r1oD"}',
      'Final Answer:\nFinal Answer: 2',
      '✅ **Final answer: 2**',
      'Final answer: $2$',
      'Final answer: \\(2\\)',
      'Final answer: 2。',
      'Final answer: 2️⃣ 👍🏽',
      'Final answer: 2<|im_end|>',
      'OK, so the final answer is 2.',
      '### Final answer\n\n2',
      'The Kings can wait.\n\n**Answer**\n\n**2**',
    ],
  ],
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
    ],
  ],
  ['r8kC', ['5. King of clubs to king']],
  ['r4kH', ['r4', 'reserve 4']],
  ['r16eC', ['4c', '4 of clubs', 'the 4', 'the four', 'even', 'Final answer: 4♣']],
  ['no-such-choice', ['9', '0', '16']],
  ['two-answers', ['4. Deal.', '2. r4kH', '4. r8kC', '3. d', '3. 4']],
  [
    'no-answer',
    [
      '4 or 5',
      'Wrong answer: 2',
      'Wrong **answer**: 2',
      'Final answer: 2\nAlternative answer: 3',
      'Final answer: 2\nAlternative final answer: 3',
      'Final answer: 2. The worst answer is 3.',
      '\\boxed{2} '.repeat(21),
      '4.5',
      '-4',
      'not 4',
      '4, 7',
      '4 to king',
      'pile 4',
      'Final answer: four',
      'Final answer: 2?',
      'Final answer: -2',
      '~~Final answer: 2~~',
      'Final answer: 2\nCorrection: 3',
      'Final answer: 2\nWait, actually 3 is better.',
      'Final answer: 2\n\n等等，不对。',
      'Final answer: 2\n<think>Or is it',
      'Let me go through the options:\n\n1. Deal. This is bad.\n\n2.',
      'The worst option:\nr4kH',
      'The format is {"move": 1}. I will play the 3 of diamonds.',
      'Deal. The better move is 2.',
      'I play the King of hearts now.\n\nNext move: deal',
      '[THINK]\nAnswer: 3\nHmm, let me check',
    ],
  ],
])('with numbered choices, %s', (expected, texts) => expectAll(texts, expected, legal));

test.each([
  ['Final answer: probably 3', legal, '"Final answer:" and one number from 1 to 6'],
  ['{"move": 2, "why": "it fr', legal, 'one whole JSON object whose answer is one number from 1 to 6'],
  ['<answer>9</answer>', legal, 'the answer tag around one number from 1 to 6'],
  ['\\boxed{5h}', undefined, '\\boxed{} around one legal move'],
])('the refusal of %s asks for what the prompt asked for', (text, choices, wanted) => {
  expect(parseReply(first, text, choices).message).toContain(`End your reply with ${wanted}, and`);
});

test('a reply that is cut anywhere in its reasoning never gives a move', () => {
  const prose = [
    'The Kings can wait.',
    '\n\n2. Play the 3 of diamonds.',
    '\nr4kH\n',
    '\n- Move: 3',
    'Next move: deal',
  ];
  const drafts = ['Final answer: 3\n', '\nMove: deal\n', '<answer>4</answer>', '\\boxed{5}', '{"move": 6}'];
  const thoughts = (parts) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 6 }).map((list) => list.join(' '));
  const tags = fc.constantFrom(
    ['<think>', '</think>'],
    ['[THINK]', '[/THINK]'],
    ['<|begin_of_thought|>', '<|end_of_thought|>'],
  );
  const reasoningAndAnswer = fc.oneof(
    thoughts(prose).map((text) => [`Let me see. ${text}`, '\nFinal answer: 2']),
    fc
      .tuple(tags, thoughts([...prose, ...drafts]))
      .map(([[open, close], text]) => [open + text + close, '2']),
    thoughts([...prose, ...drafts]).map((text) => [
      `{"drafts": [{"move": 3}], "why": ${JSON.stringify(text)}`,
      ', "move": 2}',
    ]),
  );
  check(60, reasoningAndAnswer, ([reasoning, answer]) => {
    expect(read(reasoning + answer, legal)).toBe('r1oD');
    const cuts = Array.from(reasoning, (_, at) => reasoning.slice(0, at + 1));
    expect(cuts.filter((cut) => parseReply(first, cut, legal).ok)).toEqual([]);
  });
});

describe.skipIf(!hasReference)('the reference replies', () => {
  test('every recorded reply is read', () => {
    const replies = readReference('recorded-replies.jsonl');
    expect(replies.map(({ text }) => read(text, legal))).toEqual(Array(602).fill('r1oD'));
  });

  test('no awkward reply is misread', () => {
    const game = parseShareCode('10n1-00010010000000-0-YSUz');
    const choices = legalActions(game);
    const taken = readReference('awkward-replies.jsonl').filter(
      ({ text }) => parseReply(game, text, choices).ok,
    );
    expect(taken.map(({ text }) => [text, parseReply(game, text, choices).action])).toEqual(
      taken.map(({ text, choice }) => [text, choices[choice - 1]]),
    );
    expect(taken.length).toBeGreaterThan(30);
  });
});

test('a word settles an ambiguous move', () => {
  const game = table({ tops: { 'straight-clubs': '3C', 'odd-hearts': 'JH' }, reserves: '4C KH' });
  const answer = (move, text) => read(text, parseMove(game, move).choices, game);
  expect(answer('4c', 'even')).toBe('r1eC');
  expect(answer('4c', 'the straight pile')).toBe('r1sC');
  expect(answer('kh', 'king')).toBe('r2kH');
  expect(answer('4c', '2')).toBe('r1eC');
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
