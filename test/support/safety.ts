// Looks for a play that turns a win into a loss.
import {
  applyAction,
  createGame,
  gameStatus,
  legalActions,
  playerView,
  ruleSets,
  seededRandom,
} from 'royal-rendezvous';
import { lowCardBot } from 'royal-rendezvous/bots';

/** A rule that is too bold: the waste's card goes up whenever it fits. */
export const boldPlays = (game) =>
  legalActions(game)
    .filter(({ from }) => from === 'waste')
    .slice(0, 1);

/**
 * Tries a rule on this many positions that can be won, by a judge that sees the stock. It stops at the first win that
 * the rule throws away.
 */
export function tryRule(playsOf, positions, verdictOf, wanted) {
  const counts = { winnable: 0, thrownAway: 0, undecided: 0 };
  for (const game of positions) {
    const plays = playsOf(game);
    if (plays.length === 0 || verdictOf(game) !== 'winnable') continue;
    // A lost position stays lost, so the last play vouches for those before it.
    const verdict = verdictOf(plays.reduce(applyAction, game));
    if (verdict === 'unwinnable') counts.thrownAway++;
    if (verdict === 'unknown') counts.undecided++;
    else if (++counts.winnable === wanted || counts.thrownAway > 0) break;
  }
  return counts;
}

/** Positions from games of a careless `lowCardBot`, through every rule set and count of reserves in turn. */
export function* realPositions() {
  for (let index = 0; ; index++) {
    const random = seededRandom(index);
    let game = createGame({
      seed: 400_000 + index,
      rules: ruleSets[index % 4],
      reserveCount: 8 + (index % 9),
    });
    while (gameStatus(game) === 'playing' && game.stock.length + game.waste.length > 0) {
      if (random() < 0.25) yield game;
      const legal = legalActions(game);
      game = applyAction(
        game,
        random() < 0.1 ? legal[Math.floor(random() * legal.length)] : lowCardBot(playerView(game)),
      );
    }
  }
}
