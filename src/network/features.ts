import { KING, SUIT_COUNT } from '../cards/card.js';
import { type PackedCard, rankOf, suitOf } from '../cards/packed.js';
import { Kind } from '../rules/piles.js';
import type { Board } from '../search/board.js';
import { bitOf, copies, lowestRank, rankBit, withCard } from '../search/lanes.js';
import { LAYOUT, RANK_STATES, rowOf } from './layout.js';

/*
 * What the network is told about a position in which the player is about to deal. None of it depends on the
 * order of the stock.
 */

// A rank's state. With neither copy played there are six: three with none released, two with one, one with both.
const ONE_RELEASED = 3;
const BOTH_RELEASED = 5;
// With one played, the other is unseen, buried or released. That makes three states for each lane.
const PLAYED_LOW = 6;
const PLAYED_HIGH = 9;
const TWIN_RELEASED = 2;
const BOTH_PLAYED = 12;

function rankState(board: Board, suit: number, rank: number): number {
  const played = copies(board.filled[suit], rank);
  const released = copies(board.released[suit], rank);
  const buried = 2 - copies(board.unburied[suit], rank);
  if (played === 2) return BOTH_PLAYED;
  if (played === 0) return released === 2 ? BOTH_RELEASED : released * ONE_RELEASED + buried;
  return (
    (board.filled[suit] & rankBit(rank) ? PLAYED_LOW : PLAYED_HIGH) +
    (released === 2 ? TWIN_RELEASED : buried)
  );
}

/** The first rank that a pile lacks a released card for. Past the King, it lacks none. */
function gap(board: Board, suit: number, kind: Kind): number {
  const slot = board.rules.firstGap(board.filled[suit], board.released[suit], kind);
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

/** Scratch space for a walk down the waste, which releases each card in turn. */
class Walk {
  slack = 0;
  private readonly cards = new Int32Array(SUIT_COUNT);
  private readonly stuck = new Int32Array(SUIT_COUNT);

  start(board: Board, cards: Int32Array): void {
    this.slack = board.capacity;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      this.cards[suit] = cards[suit];
      this.stuck[suit] = board.rules.stuck(board.filled[suit], cards[suit]);
      this.slack -= this.stuck[suit];
    }
  }

  /** Returns the slack that the card gains. */
  release(board: Board, card: PackedCard): number {
    const suit = suitOf(card);
    this.cards[suit] = withCard(this.cards[suit], bitOf(card));
    const gain = this.stuck[suit] - board.rules.stuck(board.filled[suit], this.cards[suit]);
    this.stuck[suit] -= gain;
    this.slack += gain;
    return gain;
  }
}

const now = /* @__PURE__ */ new Walk();
const atEnd = /* @__PURE__ */ new Walk();

/** Counts one by one up to `exact`, and in strides from there, where single steps matter less. */
function coarsened(value: number, exact: number, stride: number): number {
  return value < exact ? value : exact + Math.floor((value - exact) / stride);
}

/**
 * How the waste can be dug: now, and at the end, when the whole stock has been released. The second needs no
 * luck to work out, since it depends only on what is buried. A **blocker** is a buried card that others will
 * wait for. The **danger** is the lowest card that cannot be left until the end.
 */
export function boardFeatures(board: Board, rows: Int32Array): void {
  const { features } = LAYOUT;
  now.start(board, board.released);
  atEnd.start(board, board.unburied);
  const slack = now.slack;
  const endSlack = atEnd.slack;
  let worstEnd = endSlack;
  let lowest = slack;
  let danger = 0;
  let toDanger = features.slackToDanger.high;
  let blocker = 0;
  let toBlocker = features.slackToBlocker.high;
  let best = slack;
  let toBest = features.slackToBestGain.high;

  for (let depth = 1; depth <= board.wasteSize; depth++) {
    const card = board.wasteCard(board.wasteSize - depth);
    now.release(board, card);
    lowest = Math.min(lowest, now.slack);
    if (now.slack > best) {
      best = now.slack;
      toBest = lowest;
    }
    if (atEnd.slack < 0) {
      danger = depth;
      toDanger = lowest;
    }
    if (atEnd.release(board, card) > 0 && blocker === 0) {
      blocker = depth;
      toBlocker = lowest;
    }
    worstEnd = Math.min(worstEnd, atEnd.slack);
  }

  let at = 0;
  rows[at++] = rowOf(features.rules, board.rules.id);
  rows[at++] = rowOf(features.reserves, board.capacity);
  rows[at++] = rowOf(features.slack, slack);
  rows[at++] = rowOf(features.credit, board.credit());
  rows[at++] = rowOf(features.stock, coarsened(board.stockSize() - 1, 11, 4));
  rows[at++] = rowOf(features.waste, Math.ceil(board.wasteSize / 3));
  rows[at++] = rowOf(features.endSlack, endSlack);
  rows[at++] = rowOf(features.worstEndSlack, worstEnd);
  rows[at++] = rowOf(features.depthOfDanger, coarsened(danger, 8, 3));
  rows[at++] = rowOf(features.slackToDanger, toDanger);
  rows[at++] = rowOf(features.depthOfBlocker, blocker || features.depthOfBlocker.high);
  rows[at++] = rowOf(features.slackToBlocker, toBlocker);
  rows[at++] = rowOf(features.bestDigGain, best - slack);
  rows[at++] = rowOf(features.slackToBestGain, toBest);
  rows[at++] = rowOf(features.slackToBottom, lowest);
  rows[at++] = rowOf(features.topRank, board.wasteSize > 0 ? rankOf(board.topCard()) : 0);
}
