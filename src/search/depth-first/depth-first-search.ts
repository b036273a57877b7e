// The answers of `nextWinnableDeal` are frozen, and they depend on this search: on the order in which it tries its
// moves, on what it prunes, and on how it counts nodes. Any change to those, here or in what it imports, changes
// users' daily deals. That is why it goes on searching when the stock is out, and does not ask `LastDig`.

import { assert } from '../../base/errors.js';
import { HASH_FACTOR, mix } from '../../base/hash.js';
import { rankOf } from '../../cards/packed.js';
import { FOUNDATION_COUNT, foundationKind, Kind } from '../../rules/pile-numbers.js';
import { type Board, DEAL, POP } from '../board.js';
import { Verdict } from '../verdict.js';
import { Deadlines, TOO_LATE } from './deadlines.js';
import { KEY_WORDS, LostPositions } from './lost-positions.js';
import { Habit, styleOfRun } from './run-styles.js';

/** The key has a bit for each place in `cards`, and one more, in words of 32. */
const WORD_BITS = 32;
/** A thrifty run pops blockers this many ranks above its low cards. */
const BLOCKER_ALLOWANCE = 2;
// Commits are tried in the order of a score: each stranded card counts most, and then a straight pile.
const STRANDED_CARD_SCORE = 64;
const STRAIGHT_PILE_SCORE = 32;
const JITTER_DIVISOR = 16;

/**
 * Depth-first search of the reduced game, in short runs that share what they prove. A run's style only decides
 * what is tried first: a position is lost only when all its moves are.
 */
export class DepthFirstSearch {
  nodes = 0;
  runs = 0;

  private readonly deadlines: Deadlines;
  private readonly lost = new LostPositions();
  /** A bit for each place in `cards` that is in the waste, and one for the next place to be dealt. */
  private readonly key = new Int32Array(KEY_WORDS);
  private readonly steps: Int8Array;
  private stepCount = 0;
  /** Room for a sorted commit to each foundation, at each depth. */
  private readonly commits: Int32Array;

  private nodesLeft = 0;
  private style = styleOfRun(0);
  /**
   * A loose run never commits, as if every foundation choice could be remade at each pop. That can only
   * help the player, so its losses are real, and it has far fewer positions. Its wins mean nothing.
   */
  private loose = false;
  private looseWon = false;

  /** The search works on `board`, and leaves it as it was after each run. */
  constructor(private readonly board: Board) {
    this.deadlines = new Deadlines(board);
    assert(board.length < KEY_WORDS * WORD_BITS, 'the key has too few bits');
    // A line deals and pops each card at most once.
    this.steps = new Int8Array(board.length * 2);
    this.commits = new Int32Array(board.length * 2 * FOUNDATION_COUNT);
    for (let height = 0; height < board.wasteSize; height++) this.flip(board.waste[height]);
    this.flip(board.dealt);
  }

  /** The winning line, after a run that was won. */
  line(): Int8Array {
    return this.steps.subarray(0, this.stepCount);
  }

  /** Makes the next run, and stops once `nodes` reaches `maxNodes`. */
  run(maxNodes: number): Verdict {
    this.style = styleOfRun(this.runs++);
    this.loose = this.style.loose && !this.looseWon;
    const budget = Math.min(this.style.nodes, maxNodes - this.nodes);
    this.nodesLeft = budget;
    this.lost.makeRoom();
    this.deadlines.size = 0;
    const verdict = this.visit(0, this.deadlines.build(), true);
    this.nodes += budget - this.nodesLeft;
    if (verdict !== Verdict.Winnable || !this.loose) return verdict;
    this.looseWon = true;
    return Verdict.Unknown;
  }

  /** Runs until the position is decided, or `nodes` reaches `maxNodes`. */
  finish(maxNodes: number): Verdict {
    for (;;) {
      const verdict = this.run(maxNodes);
      if (verdict !== Verdict.Unknown || this.nodes >= maxNodes) return verdict;
    }
  }

  private flip(place: number): void {
    this.key[(place / WORD_BITS) | 0] ^= 1 << (place % WORD_BITS);
  }

  /** A number below 256, fixed for a whole run: a run that is odd about one card throughout finds more wins. */
  private roll(salt: number): number {
    return mix(Math.imul(this.runs, HASH_FACTOR) + salt) & 255;
  }

  /** `level` is that of the whole waste. `mayDeal` is false after the pop of an idle card. */
  private visit(depth: number, level: number, mayDeal: boolean): Verdict {
    const { board } = this;
    if (level === TOO_LATE) return Verdict.Unwinnable;
    if (board.wasteSize === 0 && board.dealt === board.length) {
      this.stepCount = depth;
      return Verdict.Winnable;
    }
    if (this.nodesLeft === 0) return Verdict.Unknown;
    this.nodesLeft--;
    if (this.lost.has(this.key, board.filled)) return Verdict.Unwinnable;

    const hasTime = board.dealt < this.deadlines.deadline(level);
    let verdict: Verdict;
    if (!hasTime || !mayDeal) verdict = this.pop(depth, level);
    else verdict = board.wasteSize === 0 ? this.deal(depth, level) : this.popOrDeal(depth, level);
    // A deal that was skipped as redundant might still win, so then the position itself is not proven lost.
    if (verdict === Verdict.Unwinnable && (mayDeal || !hasTime)) this.lost.add(this.key, board.filled);
    return verdict;
  }

  private popOrDeal(depth: number, level: number): Verdict {
    const { board } = this;
    const before = board.slack();
    const free = board.pop();
    const after = board.slack();
    board.takeBack();
    if (free) return this.pop(depth, level);
    if (after < 0) return this.deal(depth, level);
    const contrary = this.roll(-1 - board.waste[board.wasteSize - 1]) < this.style.noise;
    const popsFirst = this.likesPop(level, after - before) !== contrary;
    const first = popsFirst ? this.pop(depth, level) : this.deal(depth, level);
    if (first !== Verdict.Unwinnable) return first;
    return popsFirst ? this.deal(depth, level) : this.pop(depth, level);
  }

  private likesPop(level: number, slackGained: number): boolean {
    const { board, deadlines } = this;
    const { habit, lowRank } = this.style;
    const rank = rankOf(board.topCard());
    if (habit === Habit.SaveLowCards) return slackGained >= 0 || rank <= lowRank;
    const below = deadlines.below(level);
    const blocks =
      deadlines.deadline(level) < deadlines.deadline(below) ||
      deadlines.slack(level) < deadlines.slack(below);
    if (habit === Habit.ClearBlockers) return slackGained >= 0 || blocks;
    return slackGained > 0 || (blocks && rank <= lowRank + BLOCKER_ALLOWANCE);
  }

  private deal(depth: number, level: number): Verdict {
    const { board, deadlines } = this;
    const { size } = deadlines;
    const card = board.cards[board.dealt];
    board.deal();
    this.flip(board.dealt);
    this.steps[depth] = DEAL;
    const verdict = this.visit(depth + 1, deadlines.above(level, card), true);
    this.flip(board.dealt);
    board.takeBack();
    deadlines.size = size;
    return verdict;
  }

  private pop(depth: number, level: number): Verdict {
    const { board } = this;
    if (board.wasteSize === 0) return Verdict.Unwinnable;
    const place = board.waste[board.wasteSize - 1];
    const idle = board.topIsIdle();
    const mayDeal = board.pop() || !idle;
    this.flip(place);
    let verdict: Verdict = Verdict.Unwinnable;
    if ((this.loose ? board.slack() : board.credit()) >= 0) {
      this.steps[depth] = POP;
      verdict = this.visit(depth + 1, this.deadlines.below(level), mayDeal);
    } else if (board.slack() >= 0) {
      verdict = this.commit(depth, mayDeal);
    }
    this.flip(place);
    board.takeBack();
    return verdict;
  }

  /** A pop is one play short. One commit pays for it, and any further commit can wait until it is needed. */
  private commit(depth: number, mayDeal: boolean): Verdict {
    const { board, commits, deadlines } = this;
    const { size } = deadlines;
    const first = depth * FOUNDATION_COUNT;
    const end = this.sortCommits(first);
    for (let at = first; at < end; at++) {
      const foundation = commits[at] % FOUNDATION_COUNT;
      this.steps[depth] = foundation;
      board.commit(foundation);
      const verdict = this.visit(depth + 1, deadlines.build(), mayDeal);
      board.takeBack();
      deadlines.size = size;
      if (verdict !== Verdict.Unwinnable) return verdict;
    }
    return Verdict.Unwinnable;
  }

  /** Lists the commits from `first` on, those that strand the fewest cards first, and returns the end. */
  private sortCommits(first: number): number {
    const { board, commits } = this;
    let end = first;
    for (let foundation = 0; foundation < FOUNDATION_COUNT; foundation++) {
      if (!board.canCommit(foundation)) continue;
      const salt = Math.clz32(board.nextSlot(foundation)) * FOUNDATION_COUNT + foundation;
      const jitter = Math.floor((this.roll(salt) * this.style.noise) / JITTER_DIVISOR);
      const pileScore = foundationKind(foundation) === Kind.Straight ? STRAIGHT_PILE_SCORE : 0;
      const score = board.commitHarm(foundation) * STRANDED_CARD_SCORE + pileScore + jitter;
      // One number holds both, so that sorting the scores sorts the foundations.
      const entry = score * FOUNDATION_COUNT + foundation;
      let at = end++;
      for (; at > first && commits[at - 1] > entry; at--) commits[at] = commits[at - 1];
      commits[at] = entry;
    }
    return end;
  }
}
