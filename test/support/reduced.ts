import { shuffle } from '../../src/cards/shuffle.js';
import { FOUNDATIONS, SUITS } from './oracle.js';

/** A won table with one or two suits taken back down and shuffled, to be played with a few reserves. */
export function reducedGame(won, random) {
  const pick = (limit) => Math.floor(random() * limit);
  const suits = SUITS.slice(0, 1 + pick(2));
  const foundations = { ...won.foundations };
  const loose = [];
  for (const id of FOUNDATIONS.filter((pile) => suits.includes(pile.split('-')[1]))) {
    const pile = won.foundations[id];
    const height = id.startsWith('king') ? 0 : 1 + pick(2) + (suits.length - 1) * Math.floor(pile.length / 3);
    foundations[id] = pile.slice(0, height);
    loose.push(...pile.slice(height));
  }
  const stock = shuffle(loose, pick);
  const reserves = stock.splice(0, suits.length + pick(suits.length + 1));
  return { ...won, foundations, reserves, waste: stock.splice(0, pick(2) * pick(6)), stock };
}

export const ordersOf = (cards) =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card, at) => ordersOf(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));

/** Every game with one reserve in which the clubs lack up to four cards, their king pile among them, and the stock is out. */
export function* endings(won) {
  const piles = FOUNDATIONS.filter((id) => id.endsWith('clubs') && !id.startsWith('king'));
  const taken = [0, 1, 2];
  for (const counts of taken.flatMap((a) => taken.flatMap((b) => taken.map((c) => [a, b, c])))) {
    const foundations = { ...won.foundations, 'king-clubs': [] };
    const loose = [...won.foundations['king-clubs']];
    for (const [at, id] of piles.entries()) {
      foundations[id] = [...won.foundations[id]];
      loose.push(...foundations[id].splice(foundations[id].length - counts[at]));
    }
    if (loose.length === 0 || loose.length > 4) continue;
    for (const [reserve, ...waste] of ordersOf(loose))
      yield { ...won, foundations, reserves: [reserve], waste };
  }
}
