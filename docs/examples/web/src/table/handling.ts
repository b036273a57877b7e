// Turns taps and drops on the table into moves.
import {
  checkAction,
  describePile,
  destinations,
  type FoundationId,
  moveToFoundation,
  type PileId,
  type Source,
  type TablePile,
  tapAction,
} from 'royal-rendezvous';
import { play } from '../session/moves';
import { getSession, tell, update } from '../session/session';
import { focusPile } from './focus';

function move(from: Source, to: FoundationId): boolean {
  const action = moveToFoundation(from, to);
  const check = checkAction(getSession().game, action);
  if (check.ok) play(action);
  else tell(check.message, from);
  return check.ok;
}

export function playFrom(pile: 'stock' | Source): void {
  const result = tapAction(getSession().game, pile);
  if (result.ok) play(result.action);
  else tell(result.message, pile);
}

export function cancelChoice(): void {
  const { choice } = getSession();
  if (!choice) return;
  update({ choice: null, remark: null });
  focusPile(choice);
}

export function tap(pile: TablePile): void {
  const { game, choice } = getSession();
  const fits = destinations(game, pile.id);
  if (pile.kind === 'foundation') {
    if (!choice) tell(`The ${describePile(game, pile.id)}.`);
    else if (move(choice, pile.id)) focusPile(choice);
  } else if (pile.id === choice) {
    cancelChoice();
  } else if (pile.kind !== 'stock' && fits.length > 1) {
    update({ choice: pile.id, remark: null });
    focusPile(fits[0]);
  } else {
    playFrom(pile.id);
  }
}

/** Handles a drop. It prefers a foundation that accepts the card, even if the card overlaps another pile more. */
export function drop(from: TablePile, covered: readonly TablePile[]): void {
  const target = covered.find(({ id }) => targetsOf(from.id).includes(id)) ?? covered[0] ?? from;
  if (target.id === from.id || from.kind === 'foundation') return;
  if (from.kind === 'stock' && target.kind === 'waste') playFrom('stock');
  else if (from.kind === 'stock') tell('To deal, tap the stock or drag it to the waste.');
  else if (target.kind === 'foundation') move(from.id, target.id);
  else tell('Cards are played only to the foundations, in the top two rows.', from.id);
}

export const targetsOf = (from: PileId): PileId[] =>
  from === 'stock' ? ['waste'] : destinations(getSession().game, from);
