import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  applyAction,
  createGame,
  deal,
  formatShareCode,
  loadGame,
  parseShareCode,
  saveGame,
  undo,
  validateState,
} from '../../src/index.js';
import { anyHistory, check, thrown } from '../support/games.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');
const save = {
  format: 'royal-rendezvous',
  version: 1,
  rules: 'standard',
  seed: '1',
  actions: 'd r1oD',
  redo: 'd',
};

test('a loaded game is deep-equal to the saved one', () => {
  check(30, anyHistory, (game) => {
    expect(loadGame(saveGame(game))).toStrictEqual(game);
  });
});

test('a save holds the rules, the deal, the actions and the redo list', () => {
  const actions = [deal(), { type: 'moveToFoundation', from: 'reserve-0', to: 'odd-diamonds' }, deal()];
  expect(saveGame(undo(actions.reduce(applyAction, createGame({ seed: 1 }))))).toBe(JSON.stringify(save));
});

// Users have stored files like these. They must open in every later release: never regenerate them.
test.each(['seed', 'ms', 'cards', 'position'])('version 1 files from a %s still open', (origin) => {
  const [text, state] = [fixture(`v1-${origin}.save`), JSON.parse(fixture(`v1-${origin}.state`))];
  const shareCode = JSON.parse(fixture('v1-share-codes'))[origin];
  for (const game of [loadGame(text), validateState(state), parseShareCode(shareCode)])
    expect(game).toStrictEqual(state);
  expect(saveGame(state)).toEqual(text.trim());
  expect(formatShareCode(state)).toEqual(shareCode);
});

test('a save opens as an editor or a chat leaves it', () => {
  const text = JSON.stringify({ note: 'mine', ...save, seed: 1, actions: 'D,\nR1O♦' }, null, 2);
  const untidy = `\ufeff${text.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0')}\r\n`;
  expect(loadGame(untidy)).toEqual(loadGame(JSON.stringify(save)));
});

test.each([
  [
    { actions: 'd d r2oH' },
    'Action 3 cannot be played. The odd hearts foundation needs the 3 of hearts, not the 5 of hearts.',
  ],
  [{ redo: 'wsC' }, 'Redo action 1 cannot be played. The waste is empty.'],
  [
    { actions: 'd x' },
    'The save has bad "actions". Action 2 is "x". Write d, or a move such as wsC or r16oH.',
  ],
  [{ redo: 7 }, 'The save has bad "redo". Expected text, but got 7.'],
  [{ version: 2 }, 'The save has no "reserveCount".'],
  [{ seed: '-1' }, 'The save has a bad deal. Cannot use "-1" as a deal number: it is negative.'],
  [{ seed: undefined }, 'The save has no "seed".'],
  [{ rules: undefined }, 'The save has no "rules".'],
  [{ format: 'other' }, 'This is not a save: it lacks "format": "royal-rendezvous".'],
  [{ version: 0 }, 'Expected a version number in the save, but got 0.'],
  [{ version: '2' }, 'Expected a version number in the save, but got "2".'],
  [
    { version: 3, rules: 7 },
    'This save has version 3. Open it with a newer royal-rendezvous.',
    'newer-version',
  ],
])('bad save %j', (change, message, code = 'invalid-save') => {
  expect(thrown(() => loadGame(JSON.stringify({ ...save, ...change })))).toMatchObject({ code, message });
});

test.each([
  [' ', 'The save is empty.'],
  ['{"format":', 'The save is cut short.'],
  ['null', 'This is not a save: it lacks "format": "royal-rendezvous".'],
  [null, 'Expected text, but got null.'],
])('%j is no save', (text, message) => {
  expect(thrown(() => loadGame(text))).toMatchObject({ code: 'invalid-save', message });
});
