import {
  type Action,
  cardParts,
  describeRules,
  type Face,
  type GameState,
  pileCards,
  type Rank,
} from 'royal-rendezvous';
import type { Entry } from './games/list';

/** The Unicode text variation selector. It stops phones from drawing a suit symbol as an emoji. */
export const AS_TEXT = '\ufe0e';

export const rankText = (rank: Rank): string => cardParts({ rank, suit: 'clubs' }).rank;

export function shortName(face: Face): string {
  const { rank, suit } = cardParts(face);
  return rank + suit + AS_TEXT;
}

/** A short description of an action, such as "3♦ to odd". */
export function actionLabel(game: GameState, action: Action): string {
  if (action.type === 'deal') return 'Deal';
  const [card] = pileCards(game, action.from).slice(-1);
  const [kind] = action.to.split('-');
  return `${action.from === 'waste' ? 'Waste ' : ''}${shortName(card)} to ${kind}`;
}

/** Formats a chance to the nearest 5%, which is about its accuracy. Only a proven result is shown as 0% or 100%. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const rounded = 5 * Math.round(20 * chance);
  if (rounded === 0) return 'under 5%';
  return rounded === 100 ? 'over 95%' : `about ${rounded}%`;
}

const SHOWN_DIGITS = 6;

/** A game's display name, such as "Daily of 2026-12-25" or "Deal 1234, another try". */
export function nameGame({ origin, firstTry, cameFrom, tryNumber = 1 }: Entry, { seed }: GameState): string {
  const number =
    seed && seed.length > SHOWN_DIGITS + 2 ? `…${seed.slice(-SHOWN_DIGITS)}` : (seed ?? 'from cards');
  const kind =
    { Link: 'Shared deal', Any: 'Deal', 'By number': 'Deal' }[origin.kind as string] ?? `${origin.kind} deal`;
  const name = origin.kind === 'Daily' ? `Daily of ${origin.day}` : `${kind} ${number}`;
  if (!firstTry || !cameFrom) return name;
  return `${name}, ${origin.kind === 'Link' ? 'your try' : 'another try'}${tryNumber > 1 ? ` (${tryNumber})` : ''}`;
}

export function nameVariant(game: GameState): string {
  const { label, reserveCount } = describeRules(game);
  return `${label} rules, ${reserveCount} reserves`;
}
