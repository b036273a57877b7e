import { expect, test } from 'vitest';
import { createGame, formatShareCode, parseShareCode, undo } from '../../src/index.js';
import { anyHistory, check, playOut, signed, thrown } from '../support/games.js';

const DAMAGED = { code: 'invalid-share-code', message: 'The share code is damaged or cut short.' };

test('a code is URL-safe and gives back a deep-equal game', () => {
  check(30, anyHistory, (game) => {
    const code = formatShareCode(game);
    expect(code).toMatch(/^[\w-]+$/);
    expect(parseShareCode(code)).toStrictEqual(game);
  });
});

test('the longest game from the longest deal number fits in 300 characters', () => {
  const seeds = Array.from({ length: 9 }, (_, last) => '9'.repeat(199) + last);
  const game = seeds
    .map((seed) => playOut(createGame({ seed })))
    .find((states) => states.length === 169)
    .at(-1);
  expect(formatShareCode(game).length).toBeLessThanOrEqual(300);
  expect(parseShareCode(formatShareCode(game))).toEqual(game);
});

test.each([0, 61, 62, 3844])('deal %i round-trips', (seed) => {
  expect(parseShareCode(formatShareCode(createGame({ seed }))).seed).toBe(String(seed));
});

test('a short checksum is padded', () => {
  const all = Array.from({ length: 100 }, (_, seed) => formatShareCode(createGame({ seed })));
  expect(all.filter((code) => /-0\w{3}$/.test(code)).map((code) => parseShareCode(code).rules)).toContain(
    'standard',
  );
});

test('a game that is undone all the way round-trips', () => {
  const states = playOut(createGame({ seed: 1 }));
  const game = states.reduce((state) => undo(state), states.at(-1));
  expect(game.redoList.length).toBeGreaterThan(62);
  expect(parseShareCode(formatShareCode(game))).toEqual(game);
});

test('a code survives line breaks, but no change and no cut', () => {
  const game = playOut(createGame({ seed: 1 }))[40];
  const code = formatShareCode(game);
  expect(parseShareCode(` ${code.slice(0, 9)}\r\n ${code.slice(9)}\n`)).toEqual(game);
  for (let at = 0; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === '1' ? '2' : '1') + code.slice(at + 1);
    for (const text of [changed, code.slice(0, at)])
      expect(thrown(() => parseShareCode(text))).toMatchObject(DAMAGED);
  }
});

test('a right checksum does not excuse wrong contents', () => {
  const refusal = (body) => thrown(() => parseShareCode(signed(body)));
  for (const body of ['14n1--0-', '10x1--0-', '10n1-z-0-', '10n1-0-2-', '110n1--0-', '10n1--0-x'])
    expect(refusal(body)).toMatchObject(DAMAGED);
  expect(refusal(`10j${btoa('{"x":123}')}--0-`)).toMatchObject({
    code: 'invalid-share-code',
    message: expect.stringContaining('has a bad deal. The cards'),
  });
  expect(refusal('10j123--0-').message).toContain(DAMAGED.message);
  expect(refusal('0').code).toBe('invalid-share-code');
  expect(refusal('3anything')).toMatchObject({
    code: 'newer-version',
    message: expect.stringContaining('This share code has version 3'),
  });
  expect(thrown(() => parseShareCode(null)).code).toBe('invalid-share-code');
});
