import { KING } from '../cards/card.js';
import { rankOf } from '../cards/packed.js';
import { Kind } from '../rules/pile-numbers.js';
import type { Board } from '../search/board.js';
import { BuriedCards } from '../search/buried-cards.js';
import { copies, lowestRank, rankBit } from '../search/lanes.js';
import { Dig } from './dig.js';
import { LAYOUT, RANK_STATES, rowOf } from './feature-rows.js';

/*
 * What the network is told about a position in which the player is about to deal. None of it depends on the
 * order of the stock.
 */

// A rank's state. With neither copy played there are six: three with none surfaced, two with one, one with both.
const ONE_SURFACED = 3;
const BOTH_SURFACED = 5;
// With one played, the other is unseen, buried or surfaced. That makes three states for each lane.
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

/** The first rank that a pile lacks a surfaced card for. Past the King, it lacks none. */
function gap(board: Board, suit: number, kind: Kind): number {
  const slot = board.rules.firstGap(board.filled[suit], board.surfaced[suit], kind);
  return slot ? lowestRank(slot) : KING + 1;
}

/** Where both copies of each rank are, and how many of the suit are stuck: now, and once the stock is out. */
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

/** Counts one by one up to `exact`, and in strides from there, where single steps matter less. */
function coarsened(value: number, exact: number, stride: number): number {
  return value < exact ? value : exact + Math.floor((value - exact) / stride);
}

/** Stands for the slack on a way that need not be gone. Every feature clamps it to its highest value. */
const AMPLE = 99;
// Depths that the player has a good and a fair chance to dig past before the stock is out.
const SHALLOW = 3;
const DEEP = 8;

/** The least slack from one depth to another, both included. */
function worst(slacks: Int32Array, from: number, to: number): number {
  let least = AMPLE;
  for (let depth = from; depth <= to; depth++) if (slacks[depth] < least) least = slacks[depth];
  return least;
}

/** The depth of the lowest card that cannot be left for a dig with these slacks, or 0 if all can. */
function dangerIn(slacks: Int32Array, bottom: number): number {
  let danger = bottom;
  while (danger > 0 && slacks[danger - 1] >= 0) danger--;
  return danger;
}

/**
 * How the waste can be dug: **now**, and in the **last** dig, when the whole stock has been surfaced. The last dig
 * needs no luck to work out, since it depends only on what is buried. A **blocker** is a buried card that others
 * will wait for. The **danger** is the lowest card that cannot be left until the last dig.
 */
export class BoardFeatures {
  private readonly buried = new BuriedCards();
  private readonly now = new Dig(this.buried);
  private readonly last = new Dig(this.buried);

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
    rows[at++] = rowOf(features.stock, coarsened(board.stockSize() - 1, 11, 4));
    rows[at++] = rowOf(features.waste, Math.ceil(board.wasteSize / 3));
    rows[at++] = rowOf(features.topRank, board.wasteSize > 0 ? rankOf(board.topCard()) : 0);
    this.writeTight(rows, this.writeLoose(rows, at));
  }

  /** Writes from `first` on, and returns the end. */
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
