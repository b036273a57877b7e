import { fail, within } from '../base/errors.js';
import { quote } from '../base/input.js';
import { type Face, faceCode } from '../cards/card.js';
import { cardsBesides, checkTwoDecks } from '../cards/deck.js';
import { CARD_COUNT, MAX_STOCK } from '../rules/counts.js';
import { type FoundationId, pileName, RESERVES } from '../rules/piles.js';
import type { RuleSet } from '../rules/rows.js';
import { type Foundation, RULES, sequenceOf } from '../rules/rules.js';
import { refuseField } from './check.js';
import { isShut } from './legality.js';
import { awaitsRefill, type StateOrView, stockCount, visibleCards } from './state.js';

/** Foundations as they are read or stored, with or without ids. */
type Foundations = Readonly<Record<FoundationId, readonly Face[]>>;

/** Refuses a pile that is not the start of its foundation's sequence. */
function refuseOrder(foundation: Foundation, cards: readonly Face[]): never {
  const [pile, sequence, input] = [
    foundation.id,
    sequenceOf(foundation),
    quote(cards.map(faceCode).join(' ')),
  ];
  const built = sequence.map(faceCode).join(' ');
  fail('invalid-position', `The ${pileName(pile)} is built ${built}, so it cannot hold ${input}.`, {
    reason: 'foundation-order',
    pile,
    sequence,
    input,
  });
}

export function checkFoundationOrder(rules: RuleSet, foundations: Foundations): void {
  for (const foundation of RULES[rules].foundations) {
    const { id: pile, suit, ranks, startHeight, waitsFor } = foundation;
    const cards = foundations[pile];
    const isInOrder = cards.every((card, height) => card.suit === suit && card.rank === ranks[height]);
    if (!isInOrder || cards.length < startHeight) refuseOrder(foundation, cards);
    if (waitsFor && cards.length > 0 && isShut(foundations, foundation)) {
      fail(
        'invalid-position',
        `The ${pileName(pile)} cannot hold a King before the ${pileName(waitsFor.id)} is complete.`,
        {
          reason: 'opened-too-early',
          pile,
          waitsFor: waitsFor.id,
        },
      );
    }
  }
}

export function checkRefills(reserves: readonly (Face | null)[], cardsToFillWith: number): void {
  const empty = reserves.indexOf(null);
  if (empty < 0 || cardsToFillWith === 0) return;
  fail(
    'invalid-position',
    `Reserve ${empty + 1} is empty, but the waste or the stock would have filled it.`,
    {
      reason: 'unfilled-reserve',
      pile: RESERVES[empty],
    },
  );
}

export function checkActionIsWhole(game: StateOrView): void {
  if (!awaitsRefill(game)) return;
  fail(
    'invalid-state',
    'The last action is unfinished: its refill has not arrived. Apply the rest of its events first.',
    {
      reason: 'unfinished-action',
    },
  );
}

/** Checks conservation, foundation order and the refill rule, on which any search or shuffle of a game relies. */
export function checkInvariants(game: StateOrView): void {
  checkActionIsWhole(game);
  within('invalid-state', 'The game has an impossible table.', { reason: 'impossible-table' }, () => {
    const visible = visibleCards<Face>(game);
    checkTwoDecks([...visible, ...('stock' in game ? game.stock : cardsBesides(visible))]);
    checkFoundationOrder(game.rules, game.foundations);
    checkRefills(game.reserves, stockCount(game) + game.waste.length);
    if (visible.length + stockCount(game) !== CARD_COUNT) refuseField('stock');
    if (game.reserves.length === 0 || stockCount(game) + game.waste.length > MAX_STOCK)
      refuseField('reserves');
  });
}
