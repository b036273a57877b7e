import type { Fault, GameReport } from '../bots.js';

/** What the games of one run have in common. */
export type RunKind = Required<Pick<GameReport, 'label' | 'rules' | 'reserveCount'>>;

/** A page holds the deals whose numbers differ only in their last three digits. */
const PAGE_DIGITS = 3;
const PAGE_SIZE = 10 ** PAGE_DIGITS;
/** A deal has two bytes: its outcome's place in this list, and its cards played. */
const OUTCOMES = [null, 'won', 'lost', 'undecided'] as const;
const BYTES_PER_DEAL = 2;
/** A solver plays no cards. */
const NO_SCORE = 255;

/** One player's results by deal. It takes two bytes for a game, and more only for a fault. */
export class GameTable {
  size = 0;
  private readonly pages = new Map<string, Uint8Array>();
  private readonly faults = new Map<string, Fault>();

  has(deal: string): boolean {
    const [page, at] = this.placeOf(deal);
    return Boolean(this.pages.get(page)?.[at]);
  }

  /** A later game replaces one that ended by a fault. One that was played to its end stays. */
  add({ deal, outcome, cardsPlayed = NO_SCORE, fault }: GameReport): void {
    if (!this.has(deal)) this.size++;
    else if (!this.faults.delete(deal)) return;
    const [page, at] = this.placeOf(deal);
    const bytes = this.pages.get(page) ?? new Uint8Array(PAGE_SIZE * BYTES_PER_DEAL);
    this.pages.set(page, bytes);
    bytes[at] = OUTCOMES.indexOf(outcome);
    bytes[at + 1] = cardsPlayed;
    if (fault) this.faults.set(deal, fault);
  }

  /** The games of the deals that pass a test. Any two tables give theirs in the same order. */
  *reports(kind: RunKind, isWanted: (deal: string) => boolean = () => true): Generator<GameReport> {
    const { label, rules, reserveCount } = kind;
    for (const page of [...this.pages.keys()].sort((a, b) => a.length - b.length || (a < b ? -1 : 1))) {
      const bytes = this.pages.get(page) as Uint8Array;
      for (let number = 0; number < PAGE_SIZE; number++) {
        const [outcome, cardsPlayed] = [
          OUTCOMES[bytes[number * BYTES_PER_DEAL]],
          bytes[number * BYTES_PER_DEAL + 1],
        ];
        const deal = page + String(number).padStart(page ? PAGE_DIGITS : 1, '0');
        if (!outcome || !isWanted(deal)) continue;
        const fault = this.faults.get(deal);
        yield {
          deal,
          outcome,
          label,
          rules,
          reserveCount,
          ...(cardsPlayed !== NO_SCORE && { cardsPlayed }),
          ...(fault && { fault }),
        };
      }
    }
  }

  private placeOf(deal: string): [page: string, at: number] {
    return [deal.slice(0, -PAGE_DIGITS), Number(deal.slice(-PAGE_DIGITS)) * BYTES_PER_DEAL];
  }
}
