import { mix } from '../random.js';
import { type Board, DEAL, POP } from './board.js';
import { Deadlines, TOO_LATE } from './deadlines.js';
import { LostPositions } from './lost-positions.js';

export const LOST = 0;
export const WON = 1;
export const UNDECIDED = 2;
export type Outcome = typeof LOST | typeof WON | typeof UNDECIDED;

const SHORT_RUN = 400;
const LONG_RUN = 1600;
/** How often, in 256, a short run goes against its own move order. */
const NOISE = [0, 10, 20, 30, 40, 55, 70];

/**
 * Depth-first search of the reduced game, in short runs that share what they prove. Runs in varied orders
 * find the wins. Runs in one steady order take up where the last left off, and finish the proofs. The order
 * only decides what is tried first: a position is lost only when all its moves are.
 */
export class Search {
  nodes = 0;
  runs = 0;

  private readonly board: Board;
  private readonly deadlines: Deadlines;
  private readonly lost = new LostPositions();
  /** A bit for each place in the line that is in the waste, and one for the next place to be dealt. */
  private readonly key = new Int32Array(3);
  private readonly steps: Int8Array;
  private stepCount = 0;
  /** Room for 16 sorted commits at each depth. */
  private readonly commits: Int32Array;

  private nodesLeft = 0;
  private style = 0;
  private noise = 0;
  /**
   * A loose run never commits, as if every foundation choice could be remade at each pop. That can only
   * help the player, so its losses are real, and it has far fewer positions. Its wins mean nothing.
   */
  private loose = false;
  private looseWon = false;

  /** The search works on `board`, and leaves it as it was after each run. */
  constructor(board: Board) {
    this.board = board;
    this.deadlines = new Deadlines(board);
    this.steps = new Int8Array(board.length * 2);
    this.commits = new Int32Array(board.length * 2 * 16);
    for (let height = 0; height < board.wasteSize; height++) this.flip(board.waste[height]);
    this.flip(board.dealt);
  }

  /** The winning line, after a run that returned `WON`. */
  line(): Int8Array {
    return this.steps.subarray(0, this.stepCount);
  }

  /** Makes the next run, and stops once `nodes` reaches `maxNodes`. */
  run(maxNodes: number): Outcome {
    const turn = this.runs % 10;
    const isShort = turn < 8;
    this.loose = turn === 8 && !this.looseWon;
    this.style = isShort ? (this.runs + (this.runs >> 4)) % 15 : 0;
    this.noise = isShort ? NOISE[this.runs % NOISE.length] : 0;
    this.runs++;

    const budget = Math.min(isShort ? SHORT_RUN : LONG_RUN, maxNodes - this.nodes);
    this.nodesLeft = budget;
    this.lost.makeRoom();
    this.deadlines.size = 0;
    const outcome = this.visit(0, this.deadlines.build(), true);
    this.nodes += budget - this.nodesLeft;
    if (outcome !== WON || !this.loose) return outcome;
    this.looseWon = true;
    return UNDECIDED;
  }

  /** Runs to the end, however long that takes. With the stock out, that is seldom over 100 nodes. */
  isWon(): boolean {
    for (;;) {
      const outcome = this.run(Number.POSITIVE_INFINITY);
      if (outcome !== UNDECIDED) return outcome === WON;
    }
  }

  private flip(place: number): void {
    this.key[place >> 5] ^= 1 << (place & 31);
  }

  /** A number below 256, fixed for a whole run: a run that is odd about one card throughout finds more wins. */
  private roll(salt: number): number {
    return mix(Math.imul(this.runs, 0x9e3779b1) + salt) & 255;
  }

  /** `level` is that of the whole waste. `mayDeal` is false after the pop of an idle card. */
  private visit(depth: number, level: number, mayDeal: boolean): Outcome {
    const { board } = this;
    if (level === TOO_LATE) return LOST;
    if (board.wasteSize === 0 && board.dealt === board.length) {
      this.stepCount = depth;
      return WON;
    }
    if (this.nodesLeft === 0) return UNDECIDED;
    const nodesBefore = this.nodesLeft--;
    if (this.lost.has(this.key, board.filled)) return LOST;

    const hasTime = board.dealt < this.deadlines.deadline(level);
    let outcome: Outcome;
    if (!hasTime || !mayDeal) outcome = this.pop(depth, level);
    else outcome = board.wasteSize === 0 ? this.deal(depth, level) : this.popOrDeal(depth, level);
    // A deal that was skipped as redundant might still win, so then the position itself is not proven lost.
    if (outcome === LOST && (mayDeal || !hasTime))
      this.lost.add(this.key, board.filled, nodesBefore - this.nodesLeft);
    return outcome;
  }

  private popOrDeal(depth: number, level: number): Outcome {
    const { board } = this;
    const before = board.slack();
    const free = board.pop();
    const after = board.slack();
    board.takeBack();
    if (free) return this.pop(depth, level);
    if (after < 0) return this.deal(depth, level);
    const contrary = this.roll(-1 - board.waste[board.wasteSize - 1]) < this.noise;
    return this.likesPop(level, after - before) !== contrary
      ? this.pop(depth, level) || this.deal(depth, level)
      : this.deal(depth, level) || this.pop(depth, level);
  }

  /** Three rules of thumb, each with five ideas of what a low card is. */
  private likesPop(level: number, slackGained: number): boolean {
    const { board, deadlines, style } = this;
    const rank = (board.wasteCard(board.wasteSize - 1) & 15) + 1;
    const lowRank = 5 + ((style + 2) % 5);
    if (style % 3 === 0) return slackGained >= 0 || rank <= lowRank;
    const below = deadlines.below(level);
    const blocks =
      deadlines.deadline(level) < deadlines.deadline(below) ||
      deadlines.slack(level) < deadlines.slack(below);
    return style % 3 === 1 ? slackGained >= 0 || blocks : slackGained > 0 || (blocks && rank <= lowRank + 2);
  }

  private deal(depth: number, level: number): Outcome {
    const { board, deadlines } = this;
    const { size } = deadlines;
    const card = board.line[board.dealt];
    board.deal();
    this.flip(board.dealt);
    this.steps[depth] = DEAL;
    const outcome = this.visit(depth + 1, deadlines.above(level, card), true);
    this.flip(board.dealt);
    board.takeBack();
    deadlines.size = size;
    return outcome;
  }

  private pop(depth: number, level: number): Outcome {
    const { board } = this;
    if (board.wasteSize === 0) return LOST;
    const place = board.waste[board.wasteSize - 1];
    const idle = board.topIsIdle();
    const mayDeal = board.pop() || !idle;
    this.flip(place);
    let outcome: Outcome = LOST;
    if ((this.loose ? board.slack() : board.credit()) >= 0) {
      this.steps[depth] = POP;
      outcome = this.visit(depth + 1, this.deadlines.below(level), mayDeal);
    } else if (board.slack() >= 0) {
      outcome = this.commit(depth, mayDeal);
    }
    this.flip(place);
    board.takeBack();
    return outcome;
  }

  /** A pop is one play short. One commit pays for it, and any further commit can wait until it is needed. */
  private commit(depth: number, mayDeal: boolean): Outcome {
    const { board, commits, deadlines } = this;
    const { size } = deadlines;
    const end = this.sortCommits(depth * 16);
    for (let at = depth * 16; at < end; at++) {
      this.steps[depth] = commits[at] & 15;
      board.commit(commits[at] & 15);
      const outcome = this.visit(depth + 1, deadlines.build(), mayDeal);
      board.takeBack();
      deadlines.size = size;
      if (outcome !== LOST) return outcome;
    }
    return LOST;
  }

  /** Lists the commits from `first` on, those that strand the fewest cards first, and returns the end. */
  private sortCommits(first: number): number {
    const { board, commits } = this;
    let end = first;
    for (let foundation = 0; foundation < 16; foundation++) {
      if (!board.canCommit(foundation)) continue;
      const slot = board.rules.nextSlot(board.filled[foundation >> 2], foundation & 3);
      const jitter = (this.roll(Math.clz32(slot) * 16 + foundation) * this.noise) >> 4;
      const score = board.commitHarm(foundation) * 64 + (foundation & 3 ? 0 : 32) + jitter;
      const entry = (score << 4) | foundation;
      let at = end++;
      for (; at > first && commits[at - 1] > entry; at--) commits[at] = commits[at - 1];
      commits[at] = entry;
    }
    return end;
  }
}
