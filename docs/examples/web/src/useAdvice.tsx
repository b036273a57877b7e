import { type ReactElement, type ReactNode, useState } from 'react';
import { type Action, describeAction, formatActions, type GameState, playedActions } from 'royal-rendezvous';
import type { LosingAction } from 'royal-rendezvous/solver';
import { useJob } from './jobs';
import { goTo, notify, play } from './session';
import { useForPosition } from './useForPosition';
import { percent } from './words';

export type Question = 'hint' | 'chances' | 'verdict';

interface Advice {
  readonly ask: (question: Question) => void;
  /** The action whose piles should glow. */
  readonly action: Action | undefined;
  readonly answer: ReactNode;
}

const VERDICTS: Record<LosingAction['verdict'], string> = {
  'still-winnable': 'Yes, this game can still be won.',
  'never-winnable': 'No. This deal could never be won.',
  found: 'No, not any more.',
  unwinnable: 'No. The solver could not tell in time which move lost it.',
  unknown: 'The solver could not tell in time.',
};
const SOLVER_PEEKS =
  'This answer sees the stock. A hint does not, so its chance covers every order that the stock could have.';

/** A game that wins from its start, which the solver found after going back to move `from`. */
interface Rescue {
  readonly start: GameState['log'][0];
  readonly from: number;
  readonly actions: readonly Action[];
}

/** The next action of the rescue, as long as the player keeps to it. */
function nextOf(rescue: Rescue | null, game: GameState): Action | undefined {
  const played = playedActions(game);
  if (rescue?.start !== game.log[0] || played.length < rescue.from) return undefined;
  return formatActions(played) === formatActions(rescue.actions.slice(0, played.length))
    ? rescue.actions[played.length]
    : undefined;
}

function Offer({ label, onClick }: { label: string; onClick: () => void }): ReactElement {
  return (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
}

/** The player's last question about this position, and its answer. */
export function useAdvice(game: GameState, code: string): Advice {
  const [question, setQuestion] = useForPosition<Question>(game);
  const [rescue, setRescue] = useState<Rescue | null>(null);
  const winning = nextOf(rescue, game);
  const hint = useJob('hint', question === 'hint' && !winning ? code : null);
  const chances = useJob('chances', question === 'chances' ? code : null);
  const verdict = useJob('verdict', question === 'verdict' ? code : null);
  const job = hint ?? chances ?? verdict;

  function ask(next: Question): void {
    notify('');
    // After a failure, the question is dropped first, so that it is asked afresh.
    if (job?.error) setQuestion(null);
    setTimeout(() => setQuestion(next));
  }

  function goBack({ step, instead }: Extract<LosingAction, { verdict: 'found' }>): void {
    setRescue({
      start: game.log[0],
      from: step - 1,
      actions: [...playedActions(game).slice(0, step - 1), ...instead],
    });
    goTo(step - 1);
  }

  function answer(): ReactNode {
    if (hint?.value)
      return (
        <p>{`${hint.value.message} Chance of winning, without seeing the stock: ${percent(hint.value.winChance)}.`}</p>
      );
    if (chances?.value) {
      return chances.value.map(({ action, winChance }) => (
        <Offer
          key={formatActions([action])}
          label={`${percent(winChance)}: ${describeAction(game, action)}`}
          onClick={() => play(action)}
        />
      ));
    }
    if (verdict?.value) {
      const found = verdict.value;
      return (
        <>
          <p>{VERDICTS[found.verdict]}</p>
          {found.verdict === 'found' && (
            <Offer label={`Go back to before move ${found.step}`} onClick={() => goBack(found)} />
          )}
          {game.stock.length > 0 && <p>{SOLVER_PEEKS}</p>}
        </>
      );
    }
    if (job) return <p>{job.error ?? 'Thinking…'}</p>;
    return (
      winning && (
        <>
          <Offer label="Play the winning move" onClick={() => play(winning)} />
          <p>The solver sees the stock, and wins from here like this: {describeAction(game, winning)}</p>
        </>
      )
    );
  }

  return { ask, action: hint?.value?.action ?? winning, answer: answer() };
}
