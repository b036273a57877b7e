import { type Action, createGame, moveToFoundation, playerView } from 'royal-rendezvous';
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
