import { expect, test } from 'vitest';
import { applyAction, createGame, fingerprint, legalActions, playerView, undo } from '../../src/index.js';
import { after, anyHistory, check, thrown } from '../support/games.js';

const first = createGame({ seed: 1 });

let won = first;
while (legalActions(won).length > 0) won = applyAction(won, legalActions(won).at(-1));
const withEmptyReserves = createGame({ position: undo(undo(won)) });

// Clients and servers of different releases compare these. Never update them.
test.each([
  [first, 'mVGIFJRx73utBEh9'],
  [after('d r1oD'), 'oT7zBZ1UTfhJQPqf'],
  [after('d', createGame({ seed: 2, rules: 'classic', reserveCount: 8 })), 'nyyDzfumTctpwmXv'],
  [won, 'dwvc0oV3N8I8oKjM'],
  [withEmptyReserves, 'DDL8JDBVvfJqaiLv'],
  [createGame({ seed: 60 }), '09Yyy2DVekTNnoMW'],
  [createGame({ seed: 71 }), '0N9rw0ix2GslETNv'],
  [createGame({ seed: 106 }), '05BOLhIw61BVulrU'],
])('pinned fingerprint %#', (game, pinned) => expect(fingerprint(game)).toBe(pinned));

test('a fingerprint depends on the history alone, and not on how it is stored or on what is hidden', () => {
  const reordered = (game) =>
    JSON.parse(JSON.stringify(game), (_, value) =>
      value && !Array.isArray(value) && typeof value === 'object'
        ? Object.fromEntries(Object.entries(value).reverse())
        : value,
    );
  check(30, anyHistory, (game) => {
    const later = legalActions(game).map((action) => applyAction(game, action));
    const same = [
      playerView(game),
      reordered(game),
      { ...game, stock: game.stock.toReversed() },
      ...later.map(undo),
    ];
    expect(new Set([game, ...same].map(fingerprint)).size).toBe(1);
    expect(new Set([game, ...later].map(fingerprint)).size).toBe(later.length + 1);
  });
  expect(thrown(() => fingerprint({ ...first, log: [] })).details.reason).toBe('damaged-log');
});
