import { describeRules } from 'royal-rendezvous';
import type { Entry } from './storage';

/** Only what is certain is called 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return 'under 1%';
  return rounded === 100 && chance < 1 ? 'over 99%' : `${rounded}%`;
}

export function nameEntry({ game, label }: Entry): string {
  const { label: rules, reserveCount } = describeRules(game);
  return `${label ? `${label} deal` : 'Deal'} ${game.seed ?? 'of your own'}, ${rules} rules, ${reserveCount} reserves`;
}
