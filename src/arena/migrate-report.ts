// Converts the game reports that older releases gave to `onGame`, and that users may have stored.

import { cardsPlayed } from '../game/state.js';
import { admit } from '../game/validity/admission.js';
import type { GameReport } from './game-report.js';

/**
 * Upgrades a stored report. The oldest reports lack `rules`, `reserveCount` and `cardsPlayed`, so these are taken from
 * `state`. A missing `label` becomes the empty string.
 */
export function migrateReport({ state, label = '', ...report }: GameReport): GameReport {
  // Neither return value includes `state`, because it is large and a summary does not need it.
  if (!state || report.rules) return { ...report, label };
  const { rules, reserves } = admit(state);
  return { ...report, label, rules, reserveCount: reserves.length, cardsPlayed: cardsPlayed(state) };
}
