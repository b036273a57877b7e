import { type MouseEvent, type ReactElement, useMemo } from 'react';
import { applyAction, formatShareCode, type GameState, gameStatus, progress } from 'royal-rendezvous';
import { useJob } from './jobs';
import { goTo } from './session';
import { percent } from './words';

const [WIDTH, HEIGHT, MARGIN] = [300, 90, 6];
/** A card that changes the chance by this much gets a mark. */
const NOTABLE_LUCK = 0.08;

/** The review of a finished game. It stays while the player goes back and forth through that game. */
export function Review({ game }: { game: GameState }): ReactElement | null {
  const code = useMemo(() => {
    const end = game.redoList.reduce(applyAction, game);
    return gameStatus(end) === 'playing' ? null : formatShareCode(end);
  }, [game]);
  const job = useJob('review', code);
  if (!job) return null;
  if (!job.value) return <p>{job.error ?? 'Reviewing the game…'}</p>;

  const { startChance, steps, mistakes } = job.value;
  const chances = [startChance, ...steps.map(({ winChance }) => winChance)];
  const now = progress(game).steps;
  const x = (step: number): number => MARGIN + (step / Math.max(1, steps.length)) * (WIDTH - 2 * MARGIN);
  const y = (step: number): number => HEIGHT - MARGIN - chances[step] * (HEIGHT - 2 * MARGIN);
  const marks = [
    ...steps
      .filter(({ luck }) => Math.abs(luck) >= NOTABLE_LUCK)
      .map(({ step, luck }) => ({ step, kind: luck > 0 ? 'lucky' : 'unlucky' })),
    ...mistakes.map(({ step }) => ({ step: step - 1, kind: 'mistake' })),
  ];

  function onClick({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = (step: number): number => Math.abs(x(step) - ((clientX - left) / width) * WIDTH);
    const nearest = (list: number[]): number => list.sort((a, b) => distance(a) - distance(b))[0];
    // A click near a mark means that mark.
    goTo(
      nearest(marks.map(({ step }) => step).filter((step) => distance(step) < MARGIN)) ??
        nearest([...chances.keys()]),
    );
  }

  return (
    <section className="review" aria-label="Review">
      <label>
        Your chance after move {now}: {percent(chances[now])}
        <input
          type="range"
          max={steps.length}
          value={now}
          onChange={(event) => goTo(event.target.valueAsNumber)}
        />
      </label>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider does the same from the keyboard */}
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="The chance of winning over the game"
        onClick={onClick}
      >
        <line x1={x(now)} x2={x(now)} y2={HEIGHT} />
        <polyline points={chances.map((_, step) => `${x(step)},${y(step)}`).join(' ')} />
        {marks.map(({ step, kind }) => (
          <circle
            key={kind + step}
            className={kind}
            cx={x(step)}
            cy={y(step)}
            r={kind === 'mistake' ? 4 : 2.5}
          />
        ))}
      </svg>
      <p>
        <span className="mistake">●</span> mistake <span className="lucky">•</span> lucky card{' '}
        <span className="unlucky">•</span> unlucky card
      </p>
      {mistakes.map(({ step, message }) => (
        <button key={step} type="button" onClick={() => goTo(step - 1)}>
          {message}
        </button>
      ))}
      {mistakes.length === 0 && <p>No choice was a real mistake.</p>}
    </section>
  );
}
