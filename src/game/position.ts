import { fail } from '../base/errors.js';
import { failType, isCount, isRecord, quote } from '../base/input.js';
import type { Face, FoundationId, RuleSet } from '../base/names.js';
import { sameFace } from '../cards/card.js';
import { type CardList, readCards, readReserves } from '../cards/card-text.js';
import { CARD_COUNT, MAX_RESERVES, MIN_RESERVES } from '../rules/counts.js';
import { byFoundation, isFoundation } from '../rules/piles.js';
import { type Foundation, findFoundation, RULES, sequenceOf } from '../rules/rules.js';
import { visibleCards } from './state.js';
import { checkNotSimulator } from './validity/check-shape.js';
import { checkFoundationOrder, checkRefills } from './validity/check-table.js';

/** Describes where every card is, for starting a game in the middle. In each list, the top card is last. */
export interface Position {
  /** The face-down cards. The last card in the list is dealt next. */
  readonly stock: CardList;
  /** The waste, from the bottom up. */
  readonly waste: CardList;
  /** The card in each reserve. Write an empty reserve as `null` or `--`. */
  readonly reserves: string | readonly (string | Face | null)[];
  /**
   * The cards on each foundation. You may give just the top card, and the cards under it are filled in. A foundation
   * that you omit has only the cards that it starts the game with.
   */
  readonly foundations: Readonly<Partial<Record<FoundationId, CardList>>>;
}

/** A parsed `Position`. Its cards are faces, which have no ids yet. */
export interface FacePosition {
  readonly stock: readonly Face[];
  readonly waste: readonly Face[];
  readonly reserves: readonly (Face | null)[];
  readonly foundations: Readonly<Record<FoundationId, readonly Face[]>>;
}

function readFoundation(list: unknown, foundation: Foundation): Face[] {
  const sequence = sequenceOf(foundation);
  if (list === undefined) return sequence.slice(0, foundation.startHeight);
  const cards = readCards(list, foundation.id);
  if (cards.length !== 1) return cards;
  const height = sequence.findIndex((face) => sameFace(face, cards[0])) + 1;
  return height > 0 ? sequence.slice(0, height) : cards;
}

function readFoundations(given: unknown, rules: RuleSet): FacePosition['foundations'] {
  if (!isRecord(given)) failType('foundations', 'an object of foundations', given, 'invalid-position');
  const foundations = byFoundation((): Face[] => []);
  for (const foundation of RULES[rules].foundations)
    foundations[foundation.id] = readFoundation(given[foundation.id], foundation);

  for (const pile of Object.keys(given)) {
    if (
      findFoundation(rules, pile) ||
      (isFoundation(pile) && readCards(given[pile] ?? [], pile).length === 0)
    )
      continue;
    const input = quote(pile);
    fail('unknown-foundation', `The ${rules} rules have no foundation ${input}.`, { rules, input });
  }
  checkFoundationOrder(rules, foundations);
  return foundations;
}

function failReserves(count: number, least: number, most: number): never {
  const wanted = least === most ? most : `${least} to ${most}`;
  const advice = 'Write an empty one as "--", and give reserveCount for a game with fewer.';
  const message = `There must be ${wanted} reserves, not ${count}. ${advice}`;
  fail('reserve-count', message, { input: String(count), least, most });
}

/**
 * Parses the face-up cards of a position. Throws if the number of reserves is wrong or a foundation is out of order.
 */
export function readFaceUp(
  position: unknown,
  rules: RuleSet,
  reserveCount?: number,
): Omit<FacePosition, 'stock'> {
  checkNotSimulator(position);
  if (!isRecord(position)) failType('position', 'a position', position, 'invalid-position');
  const waste = readCards(position.waste, 'waste');
  const reserves = readReserves(position.reserves, 'reserves');
  const [least, most] = [reserveCount ?? MIN_RESERVES, reserveCount ?? MAX_RESERVES];
  if (!isCount(reserves.length, least, most)) failReserves(reserves.length, least, most);
  return { waste, reserves, foundations: readFoundations(position.foundations, rules) };
}

/** Parses and checks a position. It does not check that the cards make up two decks, which `startGame` does. */
export function readPosition(position: Position, rules: RuleSet, reserveCount?: number): FacePosition {
  const faceUp = readFaceUp(position, rules, reserveCount);
  const stock = readCards(position.stock, 'stock');
  const { reserves, waste } = faceUp;
  // If the caller lists fewer than 16 reserves and gives no `reserveCount`, that may be intended or may be a mistake.
  // Treat it as a mistake in two cases:
  // - The position does not have 104 cards. The caller may have forgotten a reserve card.
  // - The stock and the waste are both empty, and every listed reserve has a card. Reserves are no longer refilled at
  //   that stage, so the caller may have left out the empty ones.
  const isWhole = visibleCards(faceUp).length + stock.length === CARD_COUNT;
  const mayLackEmpties = stock.length + waste.length === 0 && !reserves.includes(null);
  if (reserves.length < MAX_RESERVES && reserveCount === undefined && (!isWhole || mayLackEmpties)) {
    failReserves(reserves.length, MAX_RESERVES, MAX_RESERVES);
  }
  checkRefills(reserves, stock.length + waste.length);
  return { ...faceUp, stock };
}
