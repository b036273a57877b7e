import { KING } from '../cards/card.js';
import { rankOf } from '../cards/packed.js';
import { MAX_STOCK } from '../rules/counts.js';
import { Kind } from '../rules/pile-numbers.js';
import type { Board } from '../search/board.js';
import { BuriedCards } from '../search/buried-cards.js';
import { copies, lowestRank, rankBit } from '../search/lanes.js';
import { Dig } from './dig.js';
import { LAYOUT, RANK_STATES, rowOf } from './feature-rows.js';

// Computes the network's inputs for a position in which the player is about to deal. None of them depends on the order
// of the stock. `search/board.ts` defines the terms. **Slack** is the number of reserves that would be free after the
// best plays.

// `rankState` encodes where the two copies of a card are, as a state from 0 to 12. In states 0 to 5, neither copy is on
// a foundation. Any copy that this list does not mention is in the stock:
//
// - 0, 1 and 2: that many copies are in the waste.
// - 3: one copy is in a reserve.
// - 4: one copy is in a reserve, and the other is in the waste.
// - 5: both copies are in reserves.
const ONE_SURFACED = 3;
const BOTH_SURFACED = 5;
// In states 6 to 11, exactly one copy is on a foundation. The state is the sum of two numbers:
//
// - `PLAYED_LOW` or `PLAYED_HIGH`, which tells which of the card's two foundations has that copy. Low is the straight
//   foundation, except for some Kings (see `search/lanes.ts`).
// - 0 if the other copy is in the stock, 1 if it is in the waste, and 2 if it is in a reserve.
const PLAYED_LOW = 6;
const PLAYED_HIGH = 9;
const TWIN_SURFACED = 2;
const BOTH_PLAYED = 12;

function rankState(board: Board, suit: number, rank: number): number {
  const played = copies(board.filled[suit], rank);
  const surfaced = copies(board.surfaced[suit], rank);
  const buried = 2 - copies(board.unburied[suit], rank);
  if (played === 2) return BOTH_PLAYED;
  if (played === 0) return surfaced === 2 ? BOTH_SURFACED : surfaced * ONE_SURFACED + buried;
  return (
    (board.filled[suit] & rankBit(rank) ? PLAYED_LOW : PLAYED_HIGH) +
    (surfaced === 2 ? TWIN_SURFACED : buried)
  );
}

/**
 * Returns the rank of the first card that a foundation is missing. A card is missing if the foundation still needs it
 * and no reserve has it. For example, if the foundation needs 5, 6 and 7 next and the reserves have only 5 and 7, the
 * result is 6. Returns 14 (one above the King) if no card is missing.
 */
function gap(board: Board, suit: number, kind: Kind): number {
  const slot = board.rules.firstGap(board.filled[suit], board.surfaced[suit], kind);
  return slot ? lowestRank(slot) : KING + 1;
}

/**
 * Computes the network's inputs for one suit, and writes them to `rows` as row numbers of the weights. They say where
 * each of the suit's cards is, and how many are stuck (in a reserve and impossible to play). There are two counts of
 * stuck cards: one for the current position, and one as if every stock card were in a reserve too.
 */
export function suitFeatures(board: Board, suit: number, rows: Int32Array): void {
  const { features } = LAYOUT;
  let at = 0;
  for (let rank = 2; rank <= KING; rank++) {
    rows[at++] = rowOf(features.rankState, (rank - 2) * RANK_STATES + rankState(board, suit, rank));
  }
  rows[at++] = rowOf(features.kingStateByRules, board.rules.id * RANK_STATES + rankState(board, suit, KING));
  rows[at++] = rowOf(features.straightGap, gap(board, suit, Kind.Straight));
  rows[at++] = rowOf(features.oddGap, gap(board, suit, Kind.Odd));
  rows[at++] = rowOf(features.evenGap, gap(board, suit, Kind.Even));
  rows[at++] = rowOf(features.stuck, board.stuck[suit]);
  rows[at++] = rowOf(features.endStuck, board.rules.stuck(board.filled[suit], board.unburied[suit]));
  rows[at++] = rowOf(features.playable, board.held(suit) - board.stuck[suit]);
}

/** Buckets a count. Values below `exact` each get their own bucket, and larger ones share buckets of width `stride`. */
function coarsened(value: number, exact: number, stride: number): number {
  return value < exact ? value : exact + Math.floor((value - exact) / stride);
}

function stockLevel(board: Board): number {
  return coarsened(board.stockSize() - 1, 11, 4);
}

/**
 * Stands for "no limit" where a number of free reserves is expected. `rowOf` clamps it to a feature's highest value.
 */
const AMPLE = 99;
// Rough guesses at how many cards the player can take off the top of the waste before the stock runs out: probably
// `SHALLOW`, and perhaps `DEEP`. Two features measure how hard the rest of the waste would then be to remove.
const SHALLOW = 3;
const DEEP = 8;

/** The smallest number of free reserves at any depth from `from` to `to`, both included. */
function worst(slacks: Int32Array, from: number, to: number): number {
  let least = AMPLE;
  for (let depth = from; depth <= to; depth++) if (slacks[depth] < least) least = slacks[depth];
  return least;
}

/**
 * Finds the deepest waste card that the player cannot reach, and returns its depth (1 is the top card), or 0 if there
 * is none. `slacks[d]` is the number of free reserves after the top `d` cards are removed. A card counts as unreachable
 * if that number is negative once all the cards above it are removed.
 */
function dangerIn(slacks: Int32Array, bottom: number): number {
  let danger = bottom;
  while (danger > 0 && slacks[danger - 1] >= 0) danger--;
  return danger;
}

/**
 * Computes the features of the whole board. Most of them describe how hard it is to **dig**, which means taking cards
 * off the waste without dealing. The class simulates two digs through the current waste:
 *
 * - `now` starts from the current position.
 * - `last` starts at the end of the game. It assumes that every stock card is in a reserve or on a foundation by then.
 *
 * The names of the features use two more terms:
 *
 * - A **blocker** is a waste card that other cards are waiting for. Removing it in the `last` dig frees reserves.
 * - The **danger** is the deepest waste card that the `last` dig cannot reach. The player must remove it earlier.
 */
export class BoardFeatures {
  private readonly buried = new BuriedCards();
  private readonly now = new Dig(this.buried);
  private readonly last = new Dig(this.buried);
  /**
   * Entry `d` tells how full the reserves get if the player removes the top `d` cards of the waste now. It is the
   * minimum number of free reserves after any of those removals.
   */
  private readonly slackToReach = new Int32Array(MAX_STOCK + 1);

  write(board: Board, rows: Int32Array): void {
    const { features } = LAYOUT;
    this.buried.read(board);
    this.now.start(board, board.surfaced);
    this.last.start(board, board.unburied);
    let at = 0;
    rows[at++] = rowOf(features.rules, board.rules.id);
    rows[at++] = rowOf(features.reserves, board.capacity);
    rows[at++] = rowOf(features.slack, board.slack());
    rows[at++] = rowOf(features.credit, board.credit());
    rows[at++] = rowOf(features.stock, stockLevel(board));
    rows[at++] = rowOf(features.waste, Math.ceil(board.wasteSize / 3));
    rows[at++] = rowOf(features.topRank, board.wasteSize > 0 ? rankOf(board.topCard()) : 0);
    this.writeTight(rows, this.writeLoose(rows, at));
  }

  /**
   * Writes the features and the suit of each blocker, which is a waste card that other cards are waiting for. Returns
   * the number of entries written. Call `write` for the same board first.
   */
  writeBlockers(board: Board, rows: Int32Array): number {
    const { features } = LAYOUT;
    const { buried, last, slackToReach } = this;
    const stockRow = rowOf(features.blockerStock, stockLevel(board));
    slackToReach[0] = AMPLE;
    for (let depth = 1; depth <= buried.size; depth++)
      slackToReach[depth] = Math.min(slackToReach[depth - 1], this.now.loose[depth]);
    let at = 0;
    for (let depth = buried.size, slackBelow = AMPLE; depth > 0; depth--) {
      slackBelow = Math.min(slackBelow, last.tight[depth]);
      const gain = last.loose[depth] - last.loose[depth - 1];
      if (gain <= 0) continue;
      rows[at++] = rowOf(features.blockerDepth, coarsened(depth - 1, 8, 3));
      rows[at++] = rowOf(features.blockerRank, rankOf(board.wasteCard(buried.size - depth)));
      rows[at++] = rowOf(features.blockerGain, gain);
      rows[at++] = stockRow;
      rows[at++] = rowOf(features.slackToReach, slackToReach[depth]);
      rows[at++] = rowOf(features.tightSlackAbove, last.tight[depth - 1]);
      rows[at++] = rowOf(features.tightSlackBelow, slackBelow);
      rows[at++] = buried.suits[depth];
    }
    return at;
  }

  /**
   * Writes the features that come from the optimistic counts of free reserves, `Dig.loose`. It writes to `rows` from
   * index `first`, and returns the next free index.
   */
  private writeLoose(rows: Int32Array, first: number): number {
    const { features } = LAYOUT;
    const now = this.now.loose;
    const last = this.last.loose;
    const bottom = this.buried.size;
    let best = 0;
    let blocker = 0;
    for (let depth = 1; depth <= bottom; depth++) {
      if (now[depth] > now[best]) best = depth;
      if (blocker === 0 && last[depth] > last[depth - 1]) blocker = depth;
    }
    const danger = dangerIn(last, bottom);

    let at = first;
    rows[at++] = rowOf(features.endSlack, last[0]);
    rows[at++] = rowOf(features.worstEndSlack, worst(last, 0, bottom));
    rows[at++] = rowOf(features.depthOfDanger, coarsened(danger, 8, 3));
    rows[at++] = rowOf(features.slackToDanger, worst(now, 1, danger));
    rows[at++] = rowOf(features.depthOfBlocker, blocker || AMPLE);
    rows[at++] = rowOf(features.slackToBlocker, worst(now, 1, blocker));
    rows[at++] = rowOf(features.bestDigGain, now[best] - now[0]);
    rows[at++] = rowOf(features.slackToBestGain, worst(now, 1, best));
    rows[at++] = rowOf(features.slackToBottom, worst(now, 0, bottom));
    return at;
  }

  private writeTight(rows: Int32Array, first: number): void {
    const { features } = LAYOUT;
    const { now, last } = this;
    const bottom = this.buried.size;
    last.tighten(bottom);
    const danger = dangerIn(last.tight, bottom);
    if (danger > 0) now.tighten(danger);

    let underZero = 0;
    let atZero = 0;
    let atOne = 0;
    for (let depth = 0; depth <= bottom; depth++) {
      if (last.tight[depth] < 0) underZero++;
      else if (last.tight[depth] === 0) atZero++;
      else if (last.tight[depth] === 1) atOne++;
    }
    let reach = 0;
    while (reach < bottom && now.loose[reach + 1] >= 0) reach++;
    const worstTight = worst(last.tight, 0, bottom);

    let at = first;
    rows[at++] = rowOf(features.worstTightSlack, worstTight);
    rows[at++] = rowOf(features.costOfTightness, worst(last.loose, 0, bottom) - worstTight);
    rows[at++] = rowOf(features.depthOfTightDanger, coarsened(danger, 8, 3));
    rows[at++] = rowOf(features.tightSlackToDanger, worst(now.tight, 1, danger));
    rows[at++] = rowOf(features.depthsUnderZero, underZero);
    rows[at++] = rowOf(features.depthsAtZero, atZero);
    rows[at++] = rowOf(features.depthsAtOne, atOne);
    rows[at++] = rowOf(features.worstBelowReach, worst(last.tight, reach, bottom));
    rows[at++] = rowOf(features.worstBelowShallow, worst(last.tight, SHALLOW, bottom));
    rows[at++] = rowOf(features.worstBelowDeep, worst(last.tight, DEEP, bottom));
  }
}
