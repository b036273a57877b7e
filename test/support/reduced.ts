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
