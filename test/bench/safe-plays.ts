// What safePlays saves a player, and the solver's check of it beside that of a rule that is too bold.
import {
  applyAction,
  createGame,
  finishingActions,
  gameStatus,
  playerView,
  safePlays,
} from 'royal-rendezvous';
import { lowCardBot } from 'royal-rendezvous/bots';
import { solve } from 'royal-rendezvous/solver';
import { boldPlays, realPositions, tryRule } from '../support/safety.js';
import { quantile } from './measure.js';

const finishes = [];
let [moves, safeMoves] = [0, 0];
for (let seed = 32000; seed < 33000; seed++) {
  let [game, finish] = [createGame({ seed }), null];
  for (; gameStatus(game) === 'playing'; moves++) {
    finish ??= finishingActions(game);
    const [safe] = safePlays(game);
    if (safe) safeMoves++;
    game = applyAction(game, safe ?? lowCardBot(playerView(game)));
  }
  if (finish) finishes.push(finish.length);
}
console.log(`${((100 * safeMoves) / moves).toFixed(1)}% of the moves in 1,000 games were safe plays.`);
console.log(
  `${finishes.length} wins finished by themselves, ${quantile(finishes, 0.5)} moves before the end by the median.`,
);

const verdictOf = (game) => solve(game, { maxNodes: 300_000 }).verdict;
console.log('safePlays', tryRule(safePlays, realPositions(), verdictOf, 20_000));
console.log('Too bold', tryRule(boldPlays, realPositions(), verdictOf, 2000));
