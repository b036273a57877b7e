import { type Draft, Immer } from 'immer';
import { type Admitted, vouchFor } from './admission.js';
import type { StateOrView } from './state.js';

// A private instance, so that neither we nor the host can change the other's settings.
const immer = /* @__PURE__ */ new Immer({ autoFreeze: true });

/**
 * Runs an Immer recipe that leads from one table that can arise to another. Immer freezes what it is given, so the
 * game must be a frozen one that was admitted, and what the recipe adds must be our own.
 */
export function edit<Game extends StateOrView>(
  game: Admitted<Game>,
  recipe: (draft: Draft<StateOrView>) => void,
): Admitted<Game> {
  return vouchFor(immer.produce<StateOrView>(game, recipe) as Game);
}
