import {
  type Action,
  checkAction,
  createGame,
  goToStep,
  moveToFoundation,
  playerView,
} from 'royal-rendezvous';
import { hint } from 'royal-rendezvous/bots';
import { solve } from 'royal-rendezvous/solver';

const game = createGame({ seed: 1 });
const result = solve(game);
export const actions: (Action | undefined)[] =
  result.verdict === 'winnable' ? result.actions : [hint(playerView(game))?.action];

// @ts-expect-error A state is read-only.
game.stock.pop();
// @ts-expect-error There is no such reserve.
moveToFoundation('reserve-16', 'odd-clubs');
// @ts-expect-error A hint may not see the stock.
hint(game);
// @ts-expect-error A view stays a view.
goToStep(playerView(game), 0).stock;

const check = checkAction(game, { type: 'deal' });
const details = check.ok ? null : check.details;
export const needed: number = details?.reason === 'wrong-rank' ? details.needed.rank : 0;
// @ts-expect-error There is no such reason.
export const misspelt = details?.reason === 'wrong-rnak';
// @ts-expect-error That reason has no such field.
export const wrongField = details?.reason === 'wrong-suit' && details.needed;
