// The data in one line of a `simulate` log. `log-line.ts` converts it to and from text.

import type { Ending, GameReport } from '../../arena/game-report.js';
import type { GameRecord } from '../workers/game-record.js';

/** The fields of a log line that identify the run. */
export interface RunFields extends Pick<GameReport, 'label' | 'rules' | 'reserveCount'> {
  /**
   * The main player's name, such as `greedy` when `label` is `greedy against random`. It is present only if the run has
   * a rival.
   */
  readonly name?: string | undefined;
  /**
   * Identifies the code of the bots with which the log was started, such as `greedy 1 against random 1`. A built-in bot
   * is identified by its name and version, and a user's bot by a hash of its file. Logs from the oldest releases do not
   * have this field.
   */
  readonly player?: string | undefined;
  /**
   * Identifies the bots that played this entry's games, if they differ from the bots in `player`. That happens when the
   * user edits a bot and resumes the run with `--same-bot`. It has the same format as `player`.
   */
  readonly edited?: string | undefined;
}

/**
 * One line of a log, which describes one deal. The player's game is in the top-level fields, and the rival's is in
 * `rival`.
 */
export interface LogEntry extends RunFields, GameRecord {
  readonly deal: string;
  readonly rival?: GameRecord | undefined;
}

/** A game that has not been started. */
export const UNPLAYED: GameRecord = { outcome: 'unfinished' };

/**
 * Whether a resumed run should continue this game. That is so if the game is unfinished, or if the bot threw, crashed
 * or timed out. Any other result is final.
 */
export function canContinue({ outcome, fault }: GameRecord): boolean {
  return outcome === 'unfinished' || (outcome === 'undecided' && fault !== undefined);
}

/** Lists the games of a log entry: the player's, followed by the rival's if there is one. */
export function gamesOf(entry: LogEntry): GameRecord[] {
  const { outcome, cardsPlayed, shareCode, fault, actions, draws, continued, rival } = entry;
  return [{ outcome, cardsPlayed, shareCode, fault, actions, draws, continued }, ...(rival ? [rival] : [])];
}

/** Converts a logged game to the arena's format. The outcome `unfinished` becomes `undecided`. */
export function toEnding(deal: string, { outcome, cardsPlayed, shareCode, fault }: GameRecord): Ending {
  return {
    deal,
    outcome: outcome === 'unfinished' ? 'undecided' : outcome,
    ...(cardsPlayed !== undefined && { cardsPlayed }),
    ...(fault && { fault: { deal, ...fault, shareCode: shareCode as string } }),
  };
}
