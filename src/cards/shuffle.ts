import type { Face } from '../base/names.js';
import { CARDS } from './card.js';
import { congruential, type Picker, twister } from './generators.js';
import { FIRST_TWISTER_DEAL, splitSeed } from './seed.js';

/** Shuffles the items in place with the Fisher-Yates algorithm, starting from the last position. */
export function shuffle<T extends { length: number; [index: number]: unknown }>(items: T, pick: Picker): T {
  for (let position = items.length - 1; position > 0; position--) {
    const other = pick(position + 1);
    const item = items[position];
    items[position] = items[other];
    items[other] = item;
  }
  return items;
}

function pickerFor(seed: string): Picker {
  const { series, number } = splitSeed(seed);
  return series === 'ms' || number < FIRST_TWISTER_DEAL ? congruential(Number(number)) : twister(number);
}

/**
 * Shuffles the cards for a deal number that `parseSeed` returned. The result has 92 cards, in the order in which they
 * are dealt. The other 12 cards start on the foundations.
 *
 * The order must be the same in every release, because saved games store the deal number instead of the cards.
 */
export function shuffledCards(seed: string): Face[] {
  // Leave out the cards that start on the foundations: all the Aces, and the Twos of one deck.
  return shuffle([...CARDS], pickerFor(seed))
    .filter(({ rank, id }) => rank > 2 || (rank === 2 && id.endsWith('2')))
    .reverse();
}
