import { fail, wrapError } from '../../base/errors.js';
import { quote } from '../../base/input.js';
import type { Face, FoundationId, ReserveId, RuleSet } from '../../base/names.js';
import { faceCode } from '../../cards/card.js';
import { cardsBesides, checkTwoDecks } from '../../cards/deck.js';
import { CARD_COUNT, MAX_STOCK } from '../../rules/counts.js';
import { pileName, RESERVES } from '../../rules/piles.js';
import { type Foundation, isShut, RULES, sequenceOf } from '../../rules/rules.js';
import { reserveAwaitingRefill, type StateOrView, stockCount, visibleCards } from '../state.js';
import { failField } from './check-shape.js';

/** The cards on each foundation. They need only be faces, so this also fits a position whose cards have no ids yet. */
type Foundations = Readonly<Record<FoundationId, readonly Face[]>>;

/** Throws the error for a foundation whose cards do not follow its sequence. */
function failOrder(foundation: Foundation, cards: readonly Face[]): never {
  const [pile, sequence] = [foundation.id, sequenceOf(foundation)];
  const input = quote(cards.map(faceCode).join(' '));
  const built = sequence.map(faceCode).join(' ');
  const message = `The ${pileName(pile)} is built ${built}, so it cannot hold ${input}.`;
  fail('foundation-order', message, { pile, sequence, input });
}

export function checkFoundationOrder(rules: RuleSet, foundations: Foundations): void {
  for (const foundation of RULES[rules].foundations) {
    const { id: pile, suit, ranks, startHeight, waitsFor } = foundation;
    const cards = foundations[pile];
    const isInOrder = cards.every((card, height) => card.suit === suit && card.rank === ranks[height]);
    if (!isInOrder || cards.length < startHeight) failOrder(foundation, cards);
    if (waitsFor && cards.length > 0 && isShut(foundations, foundation)) {
      const message = `The ${pileName(pile)} cannot hold a King before the ${pileName(waitsFor.id)} is complete.`;
      fail('opened-too-early', message, { pile, waitsFor: waitsFor.id });
    }
  }
}

export function checkRefills(
  reserves: readonly (Face | null)[],
  cardsToFillWith: number,
  awaited: ReserveId | null = null,
): void {
  const empty = reserves.findIndex((card, at) => card === null && RESERVES[at] !== awaited);
  if (empty < 0 || cardsToFillWith === 0) return;
  const message = `Reserve ${empty + 1} is empty, but the waste or the stock would have filled it.`;
  fail('unfilled-reserve', message, { pile: RESERVES[empty] });
}

function checkConservation(game: StateOrView): void {
  const visible = visibleCards<Face>(game);
  checkTwoDecks([...visible, ...('stock' in game ? game.stock : cardsBesides(visible))]);
  if (visible.length + stockCount(game) !== CARD_COUNT) failField('stock');
}

/**
 * Throws unless the table is possible: it has exactly two decks, its foundations are in order, and no reserve is empty
 * while the waste or the stock could refill it. A view may still be waiting for the event that refills one reserve.
 */
export function checkTable(game: StateOrView): void {
  wrapError(
    () => {
      checkFoundationOrder(game.rules, game.foundations);
      checkRefills(game.reserves, stockCount(game) + game.waste.length, reserveAwaitingRefill(game));
      checkConservation(game);
      if (game.reserves.length === 0 || stockCount(game) + game.waste.length > MAX_STOCK)
        failField('reserves');
    },
    (why, cause) => fail('impossible-table', `The game has an impossible table. ${why}`, { cause }),
  );
}
