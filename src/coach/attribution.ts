// Attributes a game's result to the cost of each choice and the luck of each card. Moves are judged independently, so
// their estimates do not quite agree. This file adjusts them to satisfy three invariants:
//
// 1. Only a move that reveals a card has luck.
// 2. A cost is never negative, and a move that is as good as the hint costs nothing.
// 3. The chance after a move equals the chance before it, minus its cost, plus its luck.
//
// A **stretch** is a run of moves that ends with one that reveals a card. Within a stretch, only costs change the
// chance, so one accurate chance determines all the others. Any difference between one stretch and the next counts as
// luck.
import { clampEstimate } from './chance.js';
import { type JudgedMove, LEAST_MISTAKE } from './judge-moves.js';

/** One move's cost and luck, and the chance of winning after it. The fields are those of `ReviewStep`. */
export interface Attribution {
  readonly cost: number;
  readonly luck: number;
  readonly winChance: number;
  readonly isRough: boolean;
}

/** The estimates for one move from the forward pass, which uses only that move and earlier ones. */
interface Forecast {
  /** The chance before the move, or `null` if no rollouts were made for any move since the last revealed card. */
  readonly before: number | null;
  /** The chance just after the choice, before any card that the move reveals is known. */
  readonly left: number;
}

/** The tolerance for floating-point error when two chances are compared. */
const ROUNDING = 1e-9;

/**
 * The forward pass. After a move that has an accurate chance, it derives the following chances from that one until a
 * card is revealed.
 */
function forecast(moves: readonly JudgedMove[]): Forecast[] {
  let carried: number | null = null;
  return moves.map(({ chance, cost, isExamined, turnsUpCard }, at) => {
    // Until a card is revealed, derive each chance from the previous one, so that sampling noise does not look like a
    // cost. Use a move's own estimate only at the start of such a run of moves, or next to a possible mistake.
    const isAnchor = isExamined && (carried === null || Math.max(cost, moves[at - 1].cost) >= LEAST_MISTAKE);
    const before = isAnchor ? chance : carried;
    const estimate = (before ?? chance) - cost;
    const left = isExamined ? Math.max(0, estimate) : clampEstimate(estimate);
    carried = before === null || turnsUpCard ? null : left;
    return { before, left };
  });
}

/**
 * The chance before a move, given the chance `left` after it. It uses the forecast if there is one, and else adds the
 * move's cost.
 */
function chanceBefore(move: JudgedMove, { before }: Forecast, left: number): number {
  if (move.cost === 0) return left;
  return Math.max(left, before ?? clampEstimate(left + move.cost));
}

/**
 * Gives each move its cost and luck. It works backwards from `lastChance`, so that the figures add up to that value
 * exactly.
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
