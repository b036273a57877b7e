import { type Board, rankBit } from '../search/board.js';
import { count, withCard } from '../search/suit.js';

/*
 * What the network is told about a position in which the player is about to deal. Each feature picks one
 * row of weights. None depends on the order of the stock.
 */

/** A whole number, clamped to a range, with a row for each value. */
export interface Scale {
  readonly firstRow: number;
  readonly low: number;
  readonly high: number;
}

const RANK_STATES = 13;
const RULE_ROWS = 12 * RANK_STATES;

/** The scales of one suit and then those of the table. The training script reads their layout. */
export const SCALES: Scale[] = [];

function scale(low: number, high: number): Scale {
  const last = SCALES.at(-1);
  SCALES.push({ firstRow: last ? last.firstRow + last.high - last.low + 1 : RULE_ROWS + 4, low, high });
  return SCALES[SCALES.length - 1];
}

function row({ firstRow, low, high }: Scale, value: number): number {
  return firstRow + (value < low ? 0 : (value > high ? high : value) - low);
}

const SUIT_STUCK = scale(0, 11);
const SUIT_END_STUCK = scale(0, 11);
const SUIT_PLAYABLE = scale(0, 5);

const SLACK = scale(0, 13);
const CREDIT = scale(0, 7);
const STOCK = scale(0, 27);
const WASTE = scale(0, 13);
const END_SLACK = scale(-14, 16);
const WORST_END_SLACK = scale(-14, 8);
const DEPTH_OF_DANGER = scale(0, 15);
const SLACK_TO_DANGER = scale(-10, 8);
const DEPTH_OF_BLOCKER = scale(0, 9);
const SLACK_TO_BLOCKER = scale(-6, 6);
const BEST_DIG_GAIN = scale(0, 7);
const SLACK_TO_BEST_GAIN = scale(-6, 4);
const SLACK_TO_BOTTOM = scale(-14, 6);
const TOP_RANK = scale(0, 12);

export const ROWS = row(TOP_RANK, TOP_RANK.high) + 1;
export const SUIT_FEATURES = 16;
export const TABLE_FEATURES = 14;

/** Where both copies of each rank are, and how many of the suit are stuck: now, and once the stock is out. */
export function suitFeatures(board: Board, suit: number, rows: Int32Array): void {
  const filled = board.filled[suit];
  const released = board.released[suit];
  const unburied = board.unburied[suit];
  for (let rank = 1; rank < 13; rank++) {
    const slots = ((filled >> rank) & 1) + ((filled >> (rank + 15)) & 2);
    const out = ((released >> rank) & 1) + ((released >> (rank + 16)) & 1);
    const buried = 2 - ((unburied >> rank) & 1) - ((unburied >> (rank + 16)) & 1);
    // 0 to 5: neither copy is played. 6 to 11: one is, in the low or the high lane. 12: both are.
    const state =
      slots === 0
        ? out === 0
          ? buried
          : 1 + 2 * out + buried
        : slots === 3
          ? 12
          : 3 * slots + 1 + 2 * out + buried;
    rows[rank - 1] = (rank - 1) * RANK_STATES + state;
  }
  rows[12] = RULE_ROWS + board.rules.index;
  rows[13] = row(SUIT_STUCK, board.stuck[suit]);
  rows[14] = row(SUIT_END_STUCK, board.rules.stuck(filled, unburied));
  rows[15] = row(SUIT_PLAYABLE, count(released) - count(filled) - board.stuck[suit]);
}

/** Scratch space for a walk down the waste, which releases each card in turn. */
class Walk {
  slack = 0;
  private readonly cards = new Int32Array(4);
  private readonly stuck = new Int32Array(4);

  start(board: Board, cards: Int32Array): void {
    this.slack = board.capacity;
    for (let suit = 0; suit < 4; suit++) {
      this.cards[suit] = cards[suit];
      this.stuck[suit] = board.rules.stuck(board.filled[suit], cards[suit]);
      this.slack -= this.stuck[suit];
    }
  }

  /** Returns the slack that the card gains. */
  release(board: Board, card: number): number {
    const suit = card >> 4;
    this.cards[suit] = withCard(this.cards[suit], rankBit(card));
    const gain = this.stuck[suit] - board.rules.stuck(board.filled[suit], this.cards[suit]);
    this.stuck[suit] -= gain;
    this.slack += gain;
    return gain;
  }
}

const now = new Walk();
const atEnd = new Walk();

/**
 * How the waste can be dug: now, and at the end, when the whole stock has been released. The second needs no
 * luck to work out, since it depends only on what is buried. A **blocker** is a buried card that others will
 * wait for. The **danger** is the lowest card that cannot be left until the end.
 */
export function tableFeatures(board: Board, rows: Int32Array): void {
  now.start(board, board.released);
  atEnd.start(board, board.unburied);
  const slack = now.slack;
  const endSlack = atEnd.slack;
  let worstEnd = endSlack;
  let lowest = slack;
  let danger = 0;
  let toDanger = SLACK_TO_DANGER.high;
  let blocker = 0;
  let toBlocker = SLACK_TO_BLOCKER.high;
  let best = slack;
  let toBest = SLACK_TO_BEST_GAIN.high;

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

  const stock = board.length - board.dealt;
  rows[0] = row(SLACK, slack);
  rows[1] = row(CREDIT, board.credit());
  rows[2] = row(STOCK, stock < 12 ? stock - 1 : 8 + (stock >> 2));
  rows[3] = row(WASTE, Math.ceil(board.wasteSize / 3));
  rows[4] = row(END_SLACK, endSlack);
  rows[5] = row(WORST_END_SLACK, worstEnd);
  rows[6] = row(DEPTH_OF_DANGER, danger < 8 ? danger : 4 + (danger >> 1));
  rows[7] = row(SLACK_TO_DANGER, toDanger);
  rows[8] = row(DEPTH_OF_BLOCKER, blocker || DEPTH_OF_BLOCKER.high);
  rows[9] = row(SLACK_TO_BLOCKER, toBlocker);
  rows[10] = row(BEST_DIG_GAIN, best - slack);
  rows[11] = row(SLACK_TO_BEST_GAIN, toBest);
  rows[12] = row(SLACK_TO_BOTTOM, lowest);
  rows[13] = row(TOP_RANK, board.wasteSize > 0 ? board.wasteCard(board.wasteSize - 1) & 15 : 0);
}
