// Explains a game's result as a sum of costs and luck. A move's **cost** is the chance of winning that the player gave
// up by not playing the best move. Its **luck** is the change in that chance caused by the card that it revealed.
//
// Each move is judged separately, so the estimates for neighbouring moves do not quite agree. This file adjusts them to
// satisfy three invariants:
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

/** The estimated chance of winning before and after one move. Later moves do not affect it. */
interface Forecast {
  /**
   * The chance before the move, or `null` if no accurate chance is known. An accurate chance comes from a move with
   * `isExamined` set: either this move, or an earlier one with no card revealed since.
   */
  readonly before: number | null;
  /** The chance after the move's cost is subtracted, but before the luck of a revealed card is added. */
  readonly left: number;
}

/** The tolerance for floating-point error when two chances are compared. */
const ROUNDING = 1e-9;

/**
 * Estimates the chance of winning before and after each move, going forwards through the game.
 *
 * A move with `isExamined` set has an accurate chance. That chance, minus the move's cost, is carried over as the
 * chance before the next move. This continues from move to move until a card is revealed.
 */
function forecast(moves: readonly JudgedMove[]): Forecast[] {
  let carried: number | null = null;
  return moves.map(({ chance, cost, isExamined, turnsUpCard }, at) => {
    // There may be two values for the chance before this move: its own estimate, and the one carried over from the
    // previous move. They differ by sampling noise, and a switch between them would show that noise as a cost. So use
    // the move's own accurate estimate only in these cases:
    // - Nothing is carried over.
    // - This move or the previous one costs enough to be a mistake.
    const isAnchor = isExamined && (carried === null || Math.max(cost, moves[at - 1].cost) >= LEAST_MISTAKE);
    const before = isAnchor ? chance : carried;
    const estimate = (before ?? chance) - cost;
    const left = isExamined ? Math.max(0, estimate) : clampEstimate(estimate);
    carried = before === null || turnsUpCard ? null : left;
    return { before, left };
  });
}

/**
 * Works out the chance of winning before a move. `left` is the chance after the move's cost is subtracted. The result
 * is never below `left`, so that no cost is negative. There are three cases:
 *
 * - If the move has no cost, the result is `left`.
 * - If the forecast has a `before`, the result is that value.
 * - Otherwise, the result is `left` plus the move's cost.
 */
function chanceBefore(move: JudgedMove, { before }: Forecast, left: number): number {
  if (move.cost === 0) return left;
  return Math.max(left, before ?? clampEstimate(left + move.cost));
}

/**
 * Works out the cost and the luck of each move (`shares`), and the chance of winning at the start (`startChance`).
 *
 * `lastChance` is the chance of winning after the last move. The function works backwards from that move, so that
 * `startChance + total luck - total cost = lastChance`.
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
