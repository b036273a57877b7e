import { FACES, faceIndex, KING, SUIT_COUNT, SUITS } from '../cards/card.js';
import { type StateOrView, sourceCard, stockCount } from '../game/state.js';
import { unseenCards } from '../game/view.js';
import { MAX_RESERVES, MAX_STOCK } from '../rules/counts.js';
import { RULES } from '../rules/rules.js';
import { SOURCE_COUNT } from './action-numbers.js';

/** The offset of each section in the environment's observation. The comment on `Environment` describes the sections. */
export enum Part {
  Rules = 0,
  ReserveCount = 8,
  StockSize = 9,
  WasteSize = 10,
  Sources = 11,
  Foundations = 300,
  Unseen = 316,
  Buried = 368,
  End = 472,
}

/** The size of a one-hot encoded card: 4 numbers for the suit and 13 for the rank. */
const SOURCE_SIZE = SUIT_COUNT + KING;
const COPIES = 2;

/** Encodes what a player sees as numbers from 0 to 1. */
export function observationOf(game: StateOrView): Float32Array {
  const numbers = new Float32Array(Part.End);
  const { id, foundations } = RULES[game.rules];
  numbers[Part.Rules + id] = 1;
  numbers[Part.ReserveCount] = game.reserves.length / MAX_RESERVES;
  numbers[Part.StockSize] = stockCount(game) / MAX_STOCK;
  numbers[Part.WasteSize] = game.waste.length / MAX_STOCK;
  for (let source = 0; source < SOURCE_COUNT; source++) {
    const card = sourceCard(game, source);
    if (!card) continue;
    const first = Part.Sources + source * SOURCE_SIZE;
    numbers[first + SUITS.indexOf(card.suit)] = 1;
    numbers[first + SUIT_COUNT + card.rank - 1] = 1;
  }
  for (const foundation of foundations)
    numbers[Part.Foundations + foundation.index] =
      game.foundations[foundation.id].length / foundation.ranks.length;
  for (const card of unseenCards(game)) numbers[Part.Unseen + faceIndex(card)] += 1 / COPIES;
  [...game.waste].reverse().forEach((card, depth) => {
    const upper = Part.Buried + faceIndex(card);
    numbers[numbers[upper] === 0 ? upper : upper + FACES.length] = 1 - depth / MAX_STOCK;
  });
  return numbers;
}
