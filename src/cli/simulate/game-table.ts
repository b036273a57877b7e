import type { Fault, GameReport } from '../../bots.js';
import { warn } from '../terminal.js';
import type { RunKind } from './log-line.js';

/** A game is kept as one number: its cards played, and below that its outcome's place in this list. */
const OUTCOMES = ['won', 'lost', 'undecided'] as const;
/** A solver plays no cards. */
const NO_SCORE = 255;
const DIGITS = 10;

/** One player's results by deal. A game takes a few bytes, and only a fault takes more. */
export class GameTable {
  size = 0;
  /** A page holds the deals whose numbers differ only in their last digit. */
  private readonly pages = new Map<string, number[]>();
  private readonly faults = new Map<string, Fault>();

  has(deal: string): boolean {
    return this.gameOf(deal) !== undefined;
  }

  hasFault(deal: string): boolean {
    return this.faults.has(deal);
  }

  /** A later game replaces one that ended by a fault. One that was played to its end stays. */
  add({ deal, outcome, cardsPlayed = NO_SCORE, fault }: GameReport): void {
    const [game, known] = [cardsPlayed * OUTCOMES.length + OUTCOMES.indexOf(outcome), this.gameOf(deal)];
    if (known === undefined) this.size++;
    else if (!this.faults.delete(deal)) {
      if (!fault && game !== known)
        warn(`Deal ${deal} has two finished games that differ. Only the first counts.`);
      return;
    }
    const page = this.pages.get(deal.slice(0, -1)) ?? Array(DIGITS);
    page[Number(deal.at(-1))] = game;
    this.pages.set(deal.slice(0, -1), page);
    if (fault) this.faults.set(deal, fault);
  }

  /** The games of the deals that pass a test. Any two tables give theirs in the same order. */
  *reports(kind: RunKind, isWanted: (deal: string) => boolean = () => true): Generator<GameReport> {
    const { label, rules, reserveCount } = kind;
    for (const page of [...this.pages.keys()].sort((a, b) => a.length - b.length || (a < b ? -1 : 1))) {
      for (const [digit, game] of (this.pages.get(page) as number[]).entries()) {
        const deal = page + digit;
        if (game === undefined || !isWanted(deal)) continue;
        const [cardsPlayed, fault] = [Math.floor(game / OUTCOMES.length), this.faults.get(deal)];
        yield {
          deal,
          outcome: OUTCOMES[game % OUTCOMES.length],
          label,
          rules,
          reserveCount,
          ...(cardsPlayed !== NO_SCORE && { cardsPlayed }),
          ...(fault && { fault }),
        };
      }
    }
  }

  private gameOf(deal: string): number | undefined {
    return this.pages.get(deal.slice(0, -1))?.[Number(deal.at(-1))];
  }
}
