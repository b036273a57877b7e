import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, describeAction, formatActions, legalActions, parseMove } from '../../src/index.js';
import { anyState, check, table } from '../support/games.js';

// Its reserves are 3D 5H JC KH 5S 5H KC KC 8D JD 8C 6C 6H TC 8D 4C.
const first = createGame({ seed: 1 });
const read = (text, game = first) => {
  const move = parseMove(game, text);
  return move.ok ? formatActions([move.action]) : move.code;
};

test.each([
  [
    'd',
    [
      '3.d',
      '3: d',
      '3)d',
      'Move 3: d',
      '(3) d',
      '**3.** d',
      'flip',
      '- deal',
      '/deal',
      '<deal>',
      '"Deal."',
      'deal, please',
      'Deal the next card',
      'draw the top card from the stock',
      'Next move: deal',
      '```d\n```',
      '```deal```',
      '$d$',
      '## deal',
      '>> deal',
      '•deal',
      '__deal__',
      'Move 12: d',
      'the top card from stock',
    ],
  ],
  [
    'r16eC',
    ['play the 4', 'the four', '4c on 2c', 'the 4 to even', 'the 4 from reserve 16', 'r16 -> eC', '16'],
  ],
  [
    'r4kH',
    [
      '4',
      'play 4',
      "I'd play 4",
      '#4',
      'pile 4',
      '4 k',
      '13h',
      'r4 king hearts',
      'KH to king of hearts',
      'reserve #4',
    ],
  ],
  [
    'r1oD',
    [
      'r1o',
      'r1 (3D) to odd',
      'r1>odd',
      '1: odd',
      '3 d',
      'd3',
      'card 1',
      'three_of_diamonds',
      'Put the **3♦** in the odd pile',
      'play the card in reserve 1',
      '3d on ad',
      'the 3d card',
      'r1: 3d',
      'r1 -- odd',
      'r1. Odd.',
      'I’ll play r1',
    ],
  ],
  ['r8kC', ['reserve-7']],
  ['ambiguous-move', ['reserve_7', 'r-7', 'card 4', 'card 13', 'the king']],
  ['wrong-rank', ['11c', 'the 5', '3d on 2d']],
  ['card-not-available', ['1c', 'the 7', 'the 4 from r1']],
  ['no-such-pile', ['4c on 3c']],
  [
    'unreadable-move',
    [
      '+1',
      'stock?',
      '3d?',
      'r1 s',
      '-1',
      '- 1',
      ':D',
      ';D',
      'D:',
      '~~deal~~',
      '<3',
      '>1',
      '.1',
      '1.4',
      '1/4',
      '1%',
      '$1',
      '3, d',
      '3 - d',
      '3-d',
      '3\nd',
      '#3 d',
      'd 4',
      'play -1',
      '!deal',
      '🂬',
      '4c on 🂬',
      '- 16',
      '3:4',
      'not ```d```',
      '```d``` is wrong',
      'not <d>',
      'bad move: d',
      'not 3. d',
    ],
  ],
])('%s', (expected, texts) => {
  expect(texts.map((text) => [text, read(text)])).toEqual(texts.map((text) => [text, expected]));
});

test('text with two readings is refused with both named', () => {
  expect(parseMove(first, 'reserve_7')).toMatchObject({
    message: '"reserve_7" could be either reserve 7 or reserve 8. Say which.',
    choices: [{ from: 'reserve-6' }, { from: 'reserve-7' }],
  });
  const fours = parseMove(table({ reserves: '4C 4H 4C' }), 'play the 4');
  expect(fours.message).toBe('That could be the 4 of clubs or the 4 of hearts. Say which.');
  expect(formatActions(fours.choices)).toBe('r1eC r2eH');
});

test.each([
  [7, '2 on AS'],
  [9, '13 s'],
])('in deal %i, "%s" has two legal readings', (seed, text) => {
  const game = createGame({ seed });
  const { code, choices } = parseMove(game, text);
  expect(code).toBe('ambiguous-move');
  expect(choices.length).toBe(2);
  expect(legalActions(game)).toEqual(expect.arrayContaining(choices));
});

test('readings that agree are played, and an unlikely one is never played alone', () => {
  expect(read('2 on AS', table({ reserves: 'KH 2S' }))).toBe('r2sS');
  expect(read('2 on AS', table({ reserves: '2S 9H' }))).toBe('wrong-suit');
  expect(read('1 s', table({ reserves: '2S' }))).toBe('card-not-available');
});

const formsOf = (game, action) => [describeAction(game, action), formatActions([action])];

test('all that the library writes for an action reads back, however it is dressed', () => {
  const dressing = fc.constantFrom(
    'X',
    '**X**',
    '`X`',
    '"X"',
    '> X',
    '- X',
    '12. X',
    'Move 3: X',
    'Answer: X',
    '```\nX\n```',
  );
  check(60, anyState, dressing, (game, dress) => {
    for (const action of legalActions(game)) {
      for (const text of formsOf(game, action))
        expect(parseMove(game, dress.replace('X', text))).toEqual({ ok: true, action });
    }
  });
});

test('a sign or a word of negation around a move never plays it', () => {
  const signs = [...'+-−–~!¬✗❌≠=^<%'].flatMap((sign) => [`${sign}X`, `${sign}X${sign}`, `**${sign}X**`]);
  const words = [
    'not',
    'no',
    "don't",
    'do not',
    'never',
    'avoid',
    'undo',
    'I cannot',
    'anything but',
    "I won't",
  ];
  const negations = [
    ...signs,
    '~~X~~',
    'X-',
    'X ✗',
    ...words.flatMap((word) => [`${word} X`, `X ${word}`, `X, ${word}`, `${word}: X`]),
  ];
  check(25, anyState, fc.nat(), (game, choice) => {
    const legal = legalActions(game);
    fc.pre(legal.length > 0);
    const action = legal[choice % legal.length];
    const number = action.from?.startsWith('reserve') ? [String(Number(action.from.slice(8)) + 1)] : [];
    const texts = [...formsOf(game, action), ...number].flatMap((form) =>
      negations.map((each) => each.replace('X', form)),
    );
    expect(texts.filter((text) => parseMove(game, text).ok)).toEqual([]);
  });
});
