// What a tap or a drop on the table does.
import {
  checkAction,
  deal,
  describePile,
  destinations,
  type FoundationId,
  moveToFoundation,
  type Source,
  type TablePile,
  tapAction,
} from 'royal-rendezvous';
import { play } from '../session/moves';
import { getSession, tell, turnTo } from '../session/session';
import { GAME } from '../session/topic';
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

/** A card goes to a pile that takes it, even if it covers more of another. It says whether the card left its pile. */
export function drop(from: TablePile, covered: readonly TablePile[]): boolean {
  const { game } = getSession();
  const fits: string[] = from.kind === 'stock' ? ['waste'] : destinations(game, from.id);
  const target = covered.find(({ id }) => fits.includes(id)) ?? covered[0];
  if (from.kind === 'foundation' || target?.id === from.id) return false;
  if (from.kind !== 'stock' && target?.kind === 'foundation') return move(from.id, target.id);
  if (from.kind === 'stock' && target?.kind === 'waste') {
    play(deal());
    return true;
  }
  if (from.kind === 'stock') tell('To deal, tap the stock or drag it to the waste.');
  else tell('Cards are played only to the foundations, in the top two rows.', from.id);
  return false;
}

export function cancelChoice(): void {
  const { topic } = getSession();
  if (topic.on !== 'choice') return;
  turnTo(topic.under);
  focusPile(topic.from);
}

export function tap(pile: TablePile): void {
  const { game, topic } = getSession();
  const choice = topic.on === 'choice' ? topic : null;
  const fits = destinations(game, pile.id);
  if (pile.kind === 'foundation') {
    if (!choice) tell(`The ${describePile(game, pile.id)}.`);
    else if (move(choice.from, pile.id)) focusPile(choice.from);
  } else if (pile.id === choice?.from) {
    cancelChoice();
  } else if (pile.kind !== 'stock' && fits.length > 1) {
    // An answer is over once the player acts, and one that was still on its way has been given up.
    const under = choice?.under ?? (topic.on === 'answer' ? GAME : topic);
    turnTo({ on: 'choice', from: pile.id, under });
    focusPile(fits[0]);
  } else {
    playFrom(pile.id);
  }
}
