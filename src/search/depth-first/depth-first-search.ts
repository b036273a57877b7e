// Depth-first search for a win, with randomized restarts and a transposition table. The search is split into short
// attempts, called runs, which try the moves in different orders. All runs share the table of lost positions. A
// position is recorded as lost only if every move from it loses, so the move order never affects a verdict.
//
// The moves are those of `board.ts`. A **pop** removes the top card of the waste. A **commit** plays a card while its
// other copy is still in the stock or the waste, and so chooses which foundation gets the first copy.
//
// Do not change the move order, the pruning or the counting of nodes, here or in the files that this imports. They
// decide which deals `nextWinnableDeal` returns. Applications use those as daily deals, so they must be the same in
// every release. That is also why this search does not switch to `LastDig`, the faster solver for an empty stock.

import { assert } from '../../base/errors.js';
import { HASH_FACTOR, mix } from '../../base/hash.js';
import { rankOf } from '../../cards/packed.js';
import { FOUNDATION_COUNT, foundationKind, Kind } from '../../rules/pile-numbers.js';
import { type Board, DEAL, POP } from '../board.js';
import { Verdict } from '../verdict.js';
import { Deadlines, TOO_LATE } from './deadlines.js';
import { KEY_WORDS, LostPositions } from './lost-positions.js';
import { Heuristic, styleOfRun } from './run-styles.js';

/** The number of bits in each element of the array `DepthFirstSearch.key`. */
const WORD_BITS = 32;
/** For `Heuristic.Thrifty`, a rank is "fairly low" if it is at most `lowRank + BLOCKER_ALLOWANCE`. */
const BLOCKER_ALLOWANCE = 2;
// When a card must be played to free a reserve, each possible play gets a score, and the lowest score is tried first.
// The score is the sum of these:
// - `STRANDED_CARD_SCORE` for each card that the play makes unplayable, as `Board.commitHarm` counts them.
// - `STRAIGHT_PILE_SCORE` if the play is to a straight foundation.
// - A random byte times the run's `noise`, divided by `JITTER_DIVISOR`.
const STRANDED_CARD_SCORE = 64;
const STRAIGHT_PILE_SCORE = 32;
const JITTER_DIVISOR = 16;

/**
 * A resumable depth-first search. Each call of `run` makes one short attempt, and keeps what it proves for later runs.
 */
export class DepthFirstSearch {
  nodes = 0;
  runs = 0;

  private readonly deadlines: Deadlines;
  private readonly lost = new LostPositions();
  /**
   * The position's key in the transposition table, as a bit set. Bit `i` is set if `board.cards[i]` is in the waste, or
   * is the next card to be dealt.
   */
  private readonly key = new Int32Array(KEY_WORDS);
  private readonly steps: Int8Array;
  private stepCount = 0;
  /**
   * Working space for `sortCommits`, which lists the plays to try from the reserves. Each search depth has its own
   * `FOUNDATION_COUNT` elements.
   */
  private readonly commits: Int32Array;

  private nodesLeft = 0;
  private style = styleOfRun(0);
  /**
   * Whether this run solves a relaxed game, in which a card that was played to one foundation may later be moved to the
   * other foundation that takes it. The relaxed game has far fewer positions, and is easier to win than the real game.
   * So a loss in it proves a real loss, but a win in it proves nothing.
   */
  private loose = false;
  private looseWon = false;

  /** The search makes its moves on `board`, and restores the board at the end of each run. */
  constructor(private readonly board: Board) {
    this.deadlines = new Deadlines(board);
    assert(board.length < KEY_WORDS * WORD_BITS, 'the key has too few bits');
    // A sequence of moves has at most two steps for each card: one deals it, and one removes it from the waste.
    this.steps = new Int8Array(board.length * 2);
    this.commits = new Int32Array(board.length * 2 * FOUNDATION_COUNT);
    for (let height = 0; height < board.wasteSize; height++) this.flip(board.waste[height]);
    this.flip(board.dealt);
  }

  /** The steps of the winning line. Call this only after `run` has returned `Winnable`. */
  line(): Int8Array {
    return this.steps.subarray(0, this.stepCount);
  }

  /** Makes one run. It stops early if the total count in `nodes` reaches `maxNodes`. */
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

  /** Repeats `run` until the position is decided or `nodes` reaches `maxNodes`. */
  decide(maxNodes: number): Verdict {
    for (;;) {
      const verdict = this.run(maxNodes);
      if (verdict !== Verdict.Unknown || this.nodes >= maxNodes) return verdict;
    }
  }

  private flip(place: number): void {
    this.key[(place / WORD_BITS) | 0] ^= 1 << (place % WORD_BITS);
  }

  /**
   * Returns a pseudo-random number from 0 to 255 that depends only on the run's number and on `salt`. So a random
   * choice comes out the same way throughout a run. That finds more wins than making a new random choice each time.
   */
  private randomByte(salt: number): number {
    return mix(Math.imul(this.runs, HASH_FACTOR) + salt) & 255;
  }

  /**
   * Searches for a win from the current position.
   *
   * - `depth` is the number of steps made so far.
   * - `level` is the index of the record in `deadlines` for the current height of the waste.
   * - `mayDeal` is `false` if the last step removed a waste card on which nothing can be built yet (see
   *   `Board.topIsIdle`). A deal is then skipped, because it is just as good to deal before removing that card.
   */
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
    // Record a loss only if it is proven. It is not proven if the deadline allowed a deal (`hasTime`) but `mayDeal`
    // made us skip it. That deal might win, and the search may reach this position again with `mayDeal` true.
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
    const contrary = this.randomByte(-1 - board.waste[board.wasteSize - 1]) < this.style.noise;
    const popsFirst = this.likesPop(level, after - before) !== contrary;
    const first = popsFirst ? this.pop(depth, level) : this.deal(depth, level);
    if (first !== Verdict.Unwinnable) return first;
    return popsFirst ? this.deal(depth, level) : this.pop(depth, level);
  }

  private likesPop(level: number, slackGained: number): boolean {
    const { board, deadlines } = this;
    const { heuristic, lowRank } = this.style;
    const rank = rankOf(board.topCard());
    if (heuristic === Heuristic.SaveLowCards) return slackGained >= 0 || rank <= lowRank;
    const below = deadlines.below(level);
    const blocks =
      deadlines.deadline(level) < deadlines.deadline(below) ||
      deadlines.slack(level) < deadlines.slack(below);
    if (heuristic === Heuristic.ClearBlockers) return slackGained >= 0 || blocks;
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

  /**
   * Frees a reserve by playing a reserve card to a foundation, and searches on from there. It tries each such play in
   * turn. It is called when the card just removed from the waste has no free reserve to go to.
   */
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

  /**
   * Lists the plays from the reserves that are possible now, in the order in which to try them: lowest score first (see
   * `STRANDED_CARD_SCORE`). It writes them to `commits` from index `first`, and returns the index after the last one.
   */
  private sortCommits(first: number): number {
    const { board, commits } = this;
    let end = first;
    for (let foundation = 0; foundation < FOUNDATION_COUNT; foundation++) {
      if (!board.canCommit(foundation)) continue;
      const salt = Math.clz32(board.nextSlot(foundation)) * FOUNDATION_COUNT + foundation;
      const jitter = Math.floor((this.randomByte(salt) * this.style.noise) / JITTER_DIVISOR);
      const pileScore = foundationKind(foundation) === Kind.Straight ? STRAIGHT_PILE_SCORE : 0;
      const score = board.commitHarm(foundation) * STRANDED_CARD_SCORE + pileScore + jitter;
      // Pack the score and the foundation into one integer, so that sorting the integers sorts the plays by score. Then
      // insert it in order.
      const entry = score * FOUNDATION_COUNT + foundation;
      let at = end++;
      for (; at > first && commits[at - 1] > entry; at--) commits[at] = commits[at - 1];
      commits[at] = entry;
    }
    return end;
  }
}
