import { isDraft, original } from 'immer';
import type { Card } from '../cards/card.js';
import { isFoundation, type PileId, reserveIndex } from '../rules/piles.js';
import type { Editable } from './immutable.js';
import type { GameEvent, StateOrView } from './state.js';

// The only code that changes a pile. Playing, applying events and undoing all go through `moveCard`.
// Frozen arrays are spread here, since V8 has a fast path for that, but none for `slice` or `concat`.

/** A field as it is now. Reading it in the usual way would make Immer wrap it in a draft of its own. */
function peek<Game extends object, Field extends keyof Game>(game: Game, field: Field): Game[Field] {
  const value = Object.getOwnPropertyDescriptor(game, field)?.value;
  return isDraft(value) ? original(value) : value;
}

/** The pile with `card` on top, or without its top card if `card` is `null`. */
function changed(pile: readonly Card[], card: Card | null): readonly Card[] {
  const cards = [...pile];
  if (card) cards.push(card);
  else cards.pop();
  return Object.freeze(cards);
}

/** Puts a card on a pile, or takes its top card off if `card` is `null`. */
function changePile(game: Editable<StateOrView>, pile: PileId, card: Card | null): void {
  if (pile === 'waste') {
    game.waste = changed(peek(game, 'waste'), card);
  } else if (pile === 'stock') {
    if ('stock' in game) game.stock = changed(peek(game, 'stock'), card);
    else game.stockCount += card ? 1 : -1;
  } else if (isFoundation(pile)) {
    const foundations = { ...peek(game, 'foundations') };
    foundations[pile] = changed(foundations[pile] ?? [], card);
    game.foundations = Object.freeze(foundations);
  } else {
    const reserves = [...peek(game, 'reserves')];
    reserves[reserveIndex(pile)] = card;
    game.reserves = Object.freeze(reserves);
  }
}

export function moveCard(game: Editable<StateOrView>, card: Card, from: PileId, to: PileId): void {
  changePile(game, from, null);
  changePile(game, to, card);
}

/** The recipe for one event. Those that name no card only report, and change nothing. */
export function applyEvent(game: Editable<StateOrView>, event: GameEvent): void {
  if ('card' in event) moveCard(game, event.card, event.from, event.to);
}
