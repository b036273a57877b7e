import { expect, test } from 'vitest';
import { suitOf } from '../../src/cards/packed.js';
import { Dig } from '../../src/neural-network/dig.js';
import { Board } from '../../src/search/board.js';
import { BuriedCards } from '../../src/search/buried-cards.js';
import { bitOf, withCard } from '../../src/search/lanes.js';
import { anyState, check, table } from '../support/games.js';

const buried = new BuriedCards();
const dig = new Dig(buried);

function digThrough(board, available) {
  buried.read(board);
  dig.start(board, available);
  dig.tighten(board.wasteSize);
  return [dig.loose, dig.tight].map((slacks) => [...slacks.subarray(0, board.wasteSize + 1)]);
}

/** The slack at each depth, by the search's own count of stuck cards. */
function walk(board, available) {
  const cards = [...available];
  const slack = () =>
    cards.reduce((left, set, suit) => left - board.rules.stuck(board.filled[suit], set), board.capacity);
  const slacks = [slack()];
  for (let height = board.wasteSize - 1; height >= 0; height--) {
    const card = board.wasteCard(height);
    cards[suitOf(card)] = withCard(cards[suitOf(card)], bitOf(card));
    slacks.push(slack());
  }
  return slacks;
}

test("the loose dig has the search's slack at every depth, and the tight dig never has more", () => {
  let tighter = 0;
  check(150, anyState, (state) => {
    const board = new Board().load(state);
    for (const available of [board.surfaced, board.unburied]) {
      const [loose, tight] = digThrough(board, available);
      expect(loose).toEqual(walk(board, available));
      expect(tight.filter((slack, depth) => slack > loose[depth])).toEqual([]);
      tighter += Number(tight.join() !== loose.join());
    }
  });
  expect(tighter).toBeGreaterThan(20);
});

test('a tight dig cannot give one card to two piles', () => {
  // The free 3 is best on the odd pile until a 4 comes up. From then on it is best on the straight pile.
  const board = new Board().load(table({ waste: '3C 4C 7C 7C 4C 5C', tops: { 'straight-clubs': '2C' } }));
  const [loose, tight] = digThrough(board, board.unburied);
  expect(tight).not.toEqual(loose);
  expect(tight.at(-1)).toBe(16);
  expect(loose.at(-1)).toBe(16);
});
