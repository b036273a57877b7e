// What a log of `simulate` says about a deal. `log-line.ts` reads and writes it as text.

import type { Ending, GameReport } from '../../arena/game-report.js';
import type { GameRecord } from '../workers/game-record.js';

/** The fields that say which run a line belongs to. */
export interface RunFields extends Pick<GameReport, 'label' | 'rules' | 'reserveCount'> {
  /** The label of the player alone. It is there exactly if the run has a rival. */
  readonly name?: string | undefined;
  /** The versions or file hashes of the bots that started the log. The oldest logs lack it. */
  readonly player?: string | undefined;
  /** The same for the bots that played this line, if they differ from `player` and `--same-bot` allowed that. */
  readonly edited?: string | undefined;
}

/** One line of a log. The fields of the player's game are at its top level. */
export interface LogEntry extends RunFields, GameRecord {
  readonly deal: string;
  readonly rival?: GameRecord | undefined;
}

/** A game that has not been started. */
export const UNPLAYED: GameRecord = { outcome: 'unfinished' };

/** Whether a resumed run continues this game. A forfeit is final, and so is a deal that the solver could not decide. */
export function canContinue({ outcome, fault }: GameRecord): boolean {
  return outcome === 'unfinished' || (outcome === 'undecided' && fault !== undefined);
}

/** The player's game of an entry, and then the rival's if there is one. */
export function gamesOf(entry: LogEntry): GameRecord[] {
  const { outcome, cardsPlayed, shareCode, fault, actions, draws, continued, rival } = entry;
  return [{ outcome, cardsPlayed, shareCode, fault, actions, draws, continued }, ...(rival ? [rival] : [])];
}

/** Converts a logged game to the arena's form, in which a game that was stopped is undecided. */
export function toEnding(deal: string, { outcome, cardsPlayed, shareCode, fault }: GameRecord): Ending {
  return {
    deal,
    outcome: outcome === 'unfinished' ? 'undecided' : outcome,
    ...(cardsPlayed !== undefined && { cardsPlayed }),
    ...(fault && { fault: { deal, ...fault, shareCode: shareCode as string } }),
  };
}
