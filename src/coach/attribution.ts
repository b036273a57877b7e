// Attributes a game's result to the cost of each choice and the luck of each card. Moves are judged independently, so
// their estimates do not quite agree. This file adjusts them to satisfy three invariants:
//
// 1. Only a move that reveals a card has luck.
// 2. A cost is never negative, and a move that is as good as the hint costs nothing.
// 3. The chance after a move equals the chance before it, minus its cost, plus its luck.
//
// Within a run of moves that reveal no card, only costs change the chance. So one accurate chance determines all the
// others in that run. When a move reveals a card, any change that its cost does not explain counts as luck.
import { clampEstimate } from './chance.js';
import { type JudgedMove, LEAST_MISTAKE } from './judge-moves.js';

/** One move's cost and luck, and the chance of winning after it. The fields are those of `ReviewStep`. */
export interface Attribution {
  readonly cost: number;
  readonly luck: number;
  readonly winChance: number;
  readonly isRough: boolean;
}

/** The estimates that `forecast` makes for one move. They depend only on that move and earlier ones. */
interface Forecast {
  /**
   * The chance before the move. It is `null` if neither this move nor an earlier one since the last revealed card has
   * an accurate chance (`isExamined`).
   */
  readonly before: number | null;
  /** The chance that is left after the move's cost is subtracted. It excludes the luck of any card that is revealed. */
  readonly left: number;
}

/** The tolerance for floating-point error when two chances are compared. */
const ROUNDING = 1e-9;

/**
 * Estimates the chance before and after each move, in the order of play. Once a move has an accurate chance
 * (`isExamined`), the following chances are derived from it by subtracting each move's cost, until a card is revealed.
 */
function forecast(moves: readonly JudgedMove[]): Forecast[] {
  let carried: number | null = null;
  return moves.map(({ chance, cost, isExamined, turnsUpCard }, at) => {
    // Two separate estimates differ by sampling noise, which would look like a cost. So prefer the chance that is
    // carried over from the previous move. Use this move's own accurate chance only if nothing is carried over, or if
    // this move or the previous one costs enough to be a mistake.
    const isAnchor = isExamined && (carried === null || Math.max(cost, moves[at - 1].cost) >= LEAST_MISTAKE);
    const before = isAnchor ? chance : carried;
    const estimate = (before ?? chance) - cost;
    const left = isExamined ? Math.max(0, estimate) : clampEstimate(estimate);
    carried = before === null || turnsUpCard ? null : left;
    return { before, left };
  });
}

/**
 * The chance before a move, given the chance `left` that remains after its cost. For a move with no cost, this is
 * `left`. Otherwise it is the forecast's `before`, or `left` plus the cost if `before` is `null`. It is never below
 * `left`.
 */
function chanceBefore(move: JudgedMove, { before }: Forecast, left: number): number {
  if (move.cost === 0) return left;
  return Math.max(left, before ?? clampEstimate(left + move.cost));
}

/**
 * Gives each move its cost and luck. `lastChance` is the chance of winning after the last move. The function works
 * backwards from there, so that `startChance`, plus all the luck, minus all the costs, equals `lastChance`.
 */
export function attributeResult(
  moves: readonly JudgedMove[],
  lastChance: number,
): { startChance: number; shares: Attribution[] } {
  const forecasts = forecast(moves);
  const shares: Attribution[] = [];
  let winChance = lastChance;
  let isRough = false;
  for (let at = moves.length - 1; at >= 0; at--) {
    const move = moves[at];
    const left = move.turnsUpCard ? forecasts[at].left : winChance;
    const before = chanceBefore(move, forecasts[at], left);
    shares[at] = { cost: before - left, luck: winChance - left, winChance, isRough };
    winChance = before;
    isRough = !move.isExamined || Math.abs(before - move.chance) > ROUNDING;
  }
  return { startChance: winChance, shares };
}
