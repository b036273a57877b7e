// What a tap or a drop on the table does.
import {
  checkAction,
  describePile,
  destinations,
  type FoundationId,
  moveToFoundation,
  type Source,
  type TablePile,
  tablePiles,
  tapAction,
} from 'royal-rendezvous';
import { play } from '../games/moves';
import { attend, getSession, tell } from '../games/session';
import { focusPile } from './focus';

function move(from: Source, to: FoundationId): boolean {
  const action = moveToFoundation(from, to);
  const check = checkAction(getSession().game, action);
  if (check.ok) play(action);
  else tell(check.message, from);
  return check.ok;
}

/** A card goes to a pile that takes it, even if it covers more of another. It says whether the card was played. */
export function drop(from: Source, covered: readonly string[]): boolean {
  const { game } = getSession();
  const fits: string[] = destinations(game, from);
  const id = covered.find((each) => fits.includes(each)) ?? covered[0];
  const target = tablePiles(game).find((pile) => pile.id === id);
  if (target?.kind === 'foundation') return move(from, target.id);
  if (id === from) attend(null);
  else tell('Cards are played only to the foundations, in the top two rows.', from);
  return false;
}

/** A card that fits two piles waits for the player's choice. */
export function chosenSource(): Source | null {
  const { attention } = getSession();
  return attention?.on === 'choice' ? attention.from : null;
}

export function cancelChoice(): void {
  const chosen = chosenSource();
  attend(null);
  if (chosen) focusPile(chosen);
}

export function tap(pile: TablePile): void {
  const { game } = getSession();
  const [chosen, fits] = [chosenSource(), destinations(game, pile.id)];
  if (pile.kind === 'foundation') {
    if (!chosen) tell(`The ${describePile(game, pile.id)}.`);
    else if (move(chosen, pile.id)) focusPile(chosen);
  } else if (pile.id === chosen) {
    cancelChoice();
  } else if (pile.kind !== 'stock' && fits.length > 1) {
    attend({ on: 'choice', from: pile.id });
    focusPile(fits[0]);
  } else {
    const result = tapAction(game, pile.id);
    if (result.ok) play(result.action);
    else tell(result.message, pile.id);
  }
}
