import type { Face } from '../cards/card.js';
import { type CardList, formatCards, listItems, readCard, readCards } from '../cards/card-text.js';
import { fail } from '../errors.js';
import { isRecord, quote } from '../input.js';
import { byFoundation, FOUNDATIONS, type FoundationId, pileName, RESERVE_COUNT } from './piles.js';
import { FOUNDATIONS_OF, type Foundation, type RuleSet } from './rules.js';

/** Where every card lies, as another front-end would describe it. As in a state, the top card is last. */
export interface Position {
  /** The face-down cards. The last is dealt next. */
  readonly stock: CardList;
  /** The waste, from the bottom up. */
  readonly waste: CardList;
  /** The 16 reserves. An empty one is `null` or `--`. */
  readonly reserves: string | readonly (string | Face | null)[];
  /** Each foundation, in full or as its top card alone. One that is left out is as it was dealt. */
  readonly foundations: Readonly<Partial<Record<FoundationId, CardList>>>;
}

/** A position that has been read, before its cards get their ids. */
export interface Layout {
  readonly stock: readonly Face[];
  readonly waste: readonly Face[];
  readonly reserves: readonly (Face | null)[];
  readonly foundations: Readonly<Record<FoundationId, readonly Face[]>>;
}

function refuse(message: string): never {
  fail('invalid-position', message);
}

function readFoundation(list: unknown, { id, suit, ranks, dealt }: Foundation): Face[] {
  const sequence = ranks.map((rank) => ({ rank, suit }));
  if (list === undefined) return sequence.slice(0, dealt);

  const cards = readCards(list, `the ${pileName(id)}`);
  const height = cards.length === 1 ? ranks.indexOf(cards[0].rank) + 1 : cards.length;
  const pile = sequence.slice(0, height);
  if (height < dealt || formatCards(cards) !== formatCards(cards.length === 1 ? pile.slice(-1) : pile)) {
    const found = quote(formatCards(cards));
    refuse(`The ${pileName(id)} is built ${formatCards(sequence)}, so it cannot hold ${found}.`);
  }
  return pile;
}

function readFoundations(given: unknown, rules: RuleSet): Layout['foundations'] {
  if (!isRecord(given)) refuse(`The foundations must be an object, not ${quote(given)}.`);
  const foundations = byFoundation((): Face[] => []);
  for (const pile of FOUNDATIONS_OF[rules]) foundations[pile.id] = readFoundation(given[pile.id], pile);

  for (const key of Object.keys(given)) {
    const id = key as FoundationId;
    if (FOUNDATIONS_OF[rules].some((pile) => pile.id === id)) continue;
    if (!FOUNDATIONS.includes(id) || readCards(given[id] ?? [], id).length > 0) {
      refuse(`The ${rules} rules have no foundation ${quote(id)}.`);
    }
  }
  for (const { id, waitsFor } of FOUNDATIONS_OF[rules]) {
    if (waitsFor && foundations[id].length > 0 && foundations[waitsFor].at(-1)?.rank !== 13) {
      refuse(`The ${pileName(id)} cannot hold a King before the ${pileName(waitsFor)} does.`);
    }
  }
  return foundations;
}

/** Reads a position and checks foundation order and the refill rule. The caller checks conservation. */
export function readPosition(position: unknown, rules: RuleSet): Layout {
  if (!isRecord(position)) refuse(`A position must be an object, not ${quote(position)}.`);
  const stock = readCards(position.stock, 'the stock');
  const waste = readCards(position.waste, 'the waste');
  const reserves = listItems(position.reserves, 'the reserves').map((item, index) =>
    item === null || item === '--' ? null : readCard(item, index, 'the reserves'),
  );
  if (reserves.length !== RESERVE_COUNT) {
    refuse(`There must be ${RESERVE_COUNT} reserves, not ${reserves.length}. Write an empty one as "--".`);
  }
  if (reserves.includes(null) && stock.length + waste.length > 0) {
    refuse(
      `Reserve ${reserves.indexOf(null) + 1} is empty, but the waste or the stock would have filled it.`,
    );
  }
  return { stock, waste, reserves, foundations: readFoundations(position.foundations, rules) };
}
