import { parseSeed, type Seed, seedAfter } from '../cards/seed.js';
import { applyAction } from '../game/apply.js';
import type { Bot } from '../game/bot.js';
import { createGame } from '../game/create.js';
import { DEAL_RANGE_NAMES } from '../game/find-seed.js';
import { gameStatus } from '../game/legality.js';
import { stepCount } from '../game/log.js';
import type { GameState } from '../game/state.js';
import { playerView } from '../game/view.js';
import { checkCount, quote, refuseType } from '../input.js';
import { checkOptions } from '../options.js';
import { seededRandom } from '../random.js';
import { readVariant, type VariantOptions } from '../rules/variant.js';
import { type ArenaResult, MAX_LISTED, summarize, type Tally } from './results.js';

/** Who plays in the arena: a bot, or `{ solve }`, which sees the stock and so marks the ceiling. */
export type Player =
  | Bot
  | {
      /** Decides a deal, as `solve` does. */
      readonly solve: (state: GameState) => { readonly verdict: 'winnable' | 'unwinnable' | 'unknown' };
    };

/** What to run. */
export interface ArenaOptions extends VariantOptions {
  /** How many deals to play. */
  readonly count: number;
  /** The first deal number. The default is 32000, since lower ones come from a weak generator. */
  readonly from?: Seed | undefined;
  /** How many deals after `from` to pass over, which makes a range easy to split. The default is 0. */
  readonly skip?: number | undefined;

  /** A second player for the same deals. */
  readonly rival?: Player | undefined;
  /** A name for the run, so that results of different players are not merged by mistake. */
  readonly label?: string | undefined;
}

const MAX_MESSAGE_LENGTH = 200;

function playBot(bot: Bot, start: GameState, tally: Tally): boolean {
  const deal = start.seed as string;
  // Each game has its own numbers, so a deal plays the same in any range and on any thread.
  const random = seededRandom(deal);
  let game = start;
  try {
    while (gameStatus(game) === 'playing') game = applyAction(game, bot(playerView(game), random));
  } catch (error) {
    const text = (error as Error | null)?.message ?? error;
    const message = typeof text === 'string' ? text.slice(0, MAX_MESSAGE_LENGTH) : quote(text);
    if (tally.faultCount++ < MAX_LISTED) tally.faults.push({ deal, step: stepCount(game) + 1, message });
  }
  return gameStatus(game) === 'won';
}

function verdictOf(result: { readonly verdict: string }): string {
  if (['winnable', 'unwinnable', 'unknown'].includes(result?.verdict)) return result.verdict;
  Promise.resolve(result).catch(() => {});
  return refuseType(
    'invalid-argument',
    'solve',
    'a result with a verdict from solve, and no promise',
    result,
  );
}

function playGame(player: Player, start: GameState, tally: Tally): boolean {
  const verdict =
    typeof player === 'function'
      ? playBot(player, start, tally) && 'winnable'
      : verdictOf(player.solve(start));
  if (verdict === 'winnable') tally.wins++;
  else if (verdict === 'unknown') tally.undecided++;
  else if (tally.lostDeals.length < MAX_LISTED) tally.lostDeals.push(start.seed as string);
  return verdict === 'winnable';
}

/**
 * Plays a range of deals. A bot that throws or plays illegally loses that game, and the run goes on. Memory
 * stays flat. A bot's random function is `seededRandom(dealNumber)`, so any game can be played again alone.
 *
 * @example
 * ```ts
 * import { greedyBot, lowCardBot, runArena } from 'royal-rendezvous/bots';
 *
 * const result = runArena(lowCardBot, { count: 100, rival: greedyBot });
 * console.log(result.winRate, result.interval, result.rival?.leadInterval);
 * ```
 */
export function runArena(player: Player, options: ArenaOptions): ArenaResult {
  checkOptions(options, { ...DEAL_RANGE_NAMES, count: ['games'], skip: [], rival: [], label: [] });
  const { count, from: first = 32000, skip = 0, rival, label = '' } = options;
  checkCount('count', count, 1);
  checkCount('skip', skip, 0);
  const from = seedAfter(parseSeed(first), skip);
  const variant = readVariant(options);
  if (typeof label !== 'string') refuseType('invalid-argument', 'label', 'text for the label', label);
  const players = rival === undefined ? [player] : [player, rival];
  for (const each of players) {
    if (typeof each !== 'function' && typeof each?.solve !== 'function') {
      refuseType('invalid-argument', 'player', 'a bot function or { solve }', each);
    }
  }

  const tallies = players.map(
    (): Tally => ({ wins: 0, undecided: 0, faultCount: 0, lostDeals: [], faults: [] }),
  );
  let bothWon = 0;
  for (let index = 0; index < count; index++) {
    const start = createGame({ seed: seedAfter(from, index), ...variant });
    if (players.map((each, seat) => playGame(each, start, tallies[seat])).every(Boolean)) bothWon++;
  }
  return summarize({ label, ...variant, ranges: [{ from, count }] }, tallies, bothWon);
}
