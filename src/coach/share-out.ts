// Moves are judged one by one, so their figures do not quite add up. A review's must, by three rules:
//
// 1. Only a move that turns up a card has luck.
// 2. A cost is never negative, and a move as good as the hint has none.
// 3. The chance after a move is the one before, less its cost, plus its luck.
//
// Call the moves up to and including one that turns up a card a **stretch**. Within a stretch, only costs change the chance.
// So one examined chance tells the chances of its whole stretch, and what is left over between two stretches is luck.
import { unproven } from './chance.js';
import type { JudgedMove } from './judge-moves.js';

/** One move's part in the result. */
interface Share {
  readonly cost: number;
  readonly luck: number;
  readonly winChance: number;
  readonly isRough: boolean;
}

/** What is believed of a move, before the moves after it are known. */
interface Forecast {
  /** The chance before it, if it or an earlier move of its stretch was examined. */
  readonly before: number | null;
  /** The chance that it left, before any card that it turned up. */
  readonly left: number;
}

/** Sums of the same figures can differ in their last digits. */
const ROUNDING = 1e-9;

/** Goes forwards, and carries each examined chance on to the end of its stretch, in place of the rough chances there. */
function forecast(moves: readonly JudgedMove[]): Forecast[] {
  let carried: number | null = null;
  return moves.map(({ chance, cost, isExamined, turnsUpCard }) => {
    const before = isExamined ? chance : carried;
    const left = isExamined ? chance - cost : unproven((before ?? chance) - cost);
    carried = before === null || turnsUpCard ? null : left;
    return { before, left };
  });
}

/** A move is charged with the drop from the chance before it, if that is known, or else with the rough cost. */
function chanceBefore(move: JudgedMove, { before }: Forecast, left: number): number {
  if (move.cost === 0) return left;
  return Math.max(left, before ?? unproven(left + move.cost));
}

/** Goes backwards from the last chance, so that the figures add up to it. */
export function shareOut(
  moves: readonly JudgedMove[],
  lastChance: number,
): { startChance: number; shares: Share[] } {
  const forecasts = forecast(moves);
  const shares: Share[] = [];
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
