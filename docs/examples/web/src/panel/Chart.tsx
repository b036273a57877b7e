import type { ReactElement } from 'react';
import type { Review } from 'royal-rendezvous/bots';
import { goTo } from '../games/moves';

const HEIGHT = 100;

/** The chance of winning over a game. A choice drops straight down, and the luck of its card leads on from there. */
export function Chart({
  review: { startChance, steps, mistakes },
  now,
}: {
  review: Review;
  now: number;
}): ReactElement {
  const y = (chance: number): number => HEIGHT * (1 - chance);
  const points = steps.map(
    ({ step, winChance, luck }) => `${step - 1},${y(winChance - luck)} ${step},${y(winChance)}`,
  );
  return (
    <div className="chart">
      <svg
        viewBox={`0 0 ${Math.max(1, steps.length)} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="The chance of winning over the game"
      >
        <line className="now" x1={now} x2={now} y2={HEIGHT} />
        <polyline points={`0,${y(startChance)} ${points.join(' ')}`} />
        {mistakes.map(({ step }) => {
          const { winChance, luck, cost } = steps[step - 1];
          return (
            <line
              key={step}
              className="mistake"
              x1={step - 1}
              x2={step - 1}
              y1={y(winChance - luck + cost)}
              y2={y(winChance - luck)}
            />
          );
        })}
      </svg>
      <input
        type="range"
        aria-label="Move"
        max={steps.length}
        value={now}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
    </div>
  );
}
