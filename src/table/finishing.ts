import { sameFace } from '../cards/card.js';
import { type Action, moveToFoundation } from '../game/actions.js';
import { admit } from '../game/gate.js';
import { type StateOrView, stockCount } from '../game/state.js';
import { RESERVES } from '../rules/piles.js';
import { RULES, sequenceOf } from '../rules/rules.js';

/**
 * The actions that finish a game whose win is a formality, or `null` before then. That is once the
 * stock and the waste are empty: every card left has a place, and no choice can lose.
 */
export function finishingActions(game: StateOrView): Action[] | null {
  if (stockCount(admit(game)) + game.waste.length > 0) return null;
  const places = RULES[game.rules].foundations.flatMap((foundation) =>
    sequenceOf(foundation)
      .slice(game.foundations[foundation.id].length)
      .map((face) => ({ face, to: foundation.id })),
  );
  const reserves = [...game.reserves];
  // The sort is stable, so each odd pile gets its King before the king pile that may wait for it.
  return places
    .sort((a, b) => a.face.rank - b.face.rank)
    .map(({ face, to }) => {
      const at = reserves.findIndex((card) => sameFace(card, face));
      reserves[at] = null;
      return moveToFoundation(RESERVES[at], to);
    });
}
