import { type ReactElement, useState } from 'react';
import type { Review } from 'royal-rendezvous/bots';
import { goTo } from '../session/moves';

const HEIGHT = 100;
const SCALE = [1, 0.5, 0];
/** A game counts as decided once its chance stays within this distance of the final chance. */
const SETTLED = 0.025;
/** The length of the horizontal axis is a multiple of this, so that its labels are round numbers. */
const ROUND_MOVES = 10;

/**
 * How many moves the chart shows. It stops soon after the game was decided, to leave more room for the earlier moves.
 */
function movesToDraw({ steps }: Review): number {
  const result = steps.at(-1)?.winChance ?? 0;
  const lastInDoubt = steps.findLast(({ winChance }) => Math.abs(winChance - result) > SETTLED);
  const round = ROUND_MOVES * (1 + Math.ceil((lastInDoubt?.step ?? steps.length) / ROUND_MOVES));
  return Math.max(1, Math.min(round, steps.length));
}

/**
 * A chart of the chance of winning during a game. A move's cost is a vertical drop, and the luck of a card is a slope.
 */
export function Chart({ review, now }: { review: Review; now: number }): ReactElement {
  const { startChance, steps, mistakes } = review;
  // The axis grows to include the current move. It never shrinks, because it would then shift under a dragging pointer.
  const [last, setLast] = useState(Math.max(movesToDraw(review), now));
  if (now > last) setLast(now);
  const y = (chance: number): number => HEIGHT * (1 - chance);
  const points = steps
    .slice(0, last)
    .map(({ step, winChance, luck }) => `${step - 1},${y(winChance - luck)} ${step},${y(winChance)}`);
  return (
    <div className="chart">
      <div className="chances" aria-hidden="true">
        {SCALE.map((chance) => (
          <span key={chance}>{100 * chance}%</span>
        ))}
      </div>
      <svg
        viewBox={`0 0 ${last} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="The chance of winning over the game"
      >
        {SCALE.map((chance) => (
          <line key={chance} className="rule" x2={last} y1={y(chance)} y2={y(chance)} />
        ))}
        <line className="now" x1={now} x2={now} y2={HEIGHT} />
        <polyline points={`0,${y(startChance)} ${points.join(' ')}`} />
        {mistakes.map(({ step }) => {
          const { winChance, luck, cost } = steps[step - 1];
          const [x, left] = [step - 1, winChance - luck];
          return (
            <line
              key={step}
              className={x === now ? 'mistake shown' : 'mistake'}
              x1={x}
              x2={x}
              y1={y(left + cost)}
              y2={y(left)}
            />
          );
        })}
      </svg>
      <input
        type="range"
        aria-label="Move"
        max={last}
        value={now}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
      <div className="moves" aria-hidden="true">
        <span>start</span>
        <span>{Math.round(last / 2)}</span>
        <span>{`move ${last}`}</span>
      </div>
    </div>
  );
}
