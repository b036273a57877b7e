import { useState } from 'react';
import { type Action, describeAction, formatActions, type GameState, playedActions } from 'royal-rendezvous';
import type { LosingAction } from 'royal-rendezvous/solver';
import { useJob } from '../coach/jobs';
import { goTo, play } from '../games/moves';
import type { Session } from '../games/session';
import { percent } from '../words';
import { type Message, mark, pilesOf } from './message';

const VERDICTS: Record<LosingAction['verdict'], string> = {
  'still-winnable': 'Yes, this game can still be won.',
  'never-winnable': 'No. This deal could never be won.',
  found: 'No, not any more.',
  unwinnable: 'No. The solver could not tell in time which move lost it.',
  unknown: 'The solver could not tell in time.',
};
const SOLVER_PEEKS = 'This answer sees the stock. A hint does not.';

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

/** The answer to the player's question about this position, if there is one. `code` is its share code. */
export function useAdvice({ game, attention }: Session, code: string): Message | null {
  const [rescue, setRescue] = useState<Rescue | null>(null);
  const winning = nextOf(rescue, game);
  const hint = useJob('hint', attention?.on === 'hint' && !winning ? code : null, attention);
  const chances = useJob('chances', attention?.on === 'chances' ? code : null, attention);
  const verdict = useJob('verdict', attention?.on === 'verdict' ? code : null, attention);

  function goBack({ step, instead }: Extract<LosingAction, { verdict: 'found' }>): void {
    setRescue({
      start: game.log[0],
      from: step - 1,
      actions: [...playedActions(game).slice(0, step - 1), ...instead],
    });
    goTo(step - 1);
  }

  if (hint?.value) {
    const { message, winChance, action } = hint.value;
    return {
      text: message,
      aside: `Chance of winning: ${percent(winChance)}.`,
      marks: mark(pilesOf(action)),
    };
  }
  if (chances?.value) {
    const offers = chances.value.map(({ action, winChance }) => ({
      label: `${percent(winChance)}: ${describeAction(game, action)}`,
      run: () => play(action),
    }));
    return { text: 'Your chance of winning after each move:', offers };
  }
  if (verdict?.value) {
    const found = verdict.value;
    return {
      text: VERDICTS[found.verdict],
      aside: game.stock.length > 0 ? SOLVER_PEEKS : '',
      offers:
        found.verdict === 'found'
          ? [{ label: `Go back to before move ${found.step}`, run: () => goBack(found) }]
          : [],
    };
  }
  const job = hint ?? chances ?? verdict;
  if (job) return { text: job.error ?? 'Thinking…' };
  if (!winning) return null;
  return {
    text: `The solver sees the stock, and wins from here. ${describeAction(game, winning)}`,
    offers: [{ label: 'Play the winning move', run: () => play(winning), repeats: true }],
    marks: mark(pilesOf(winning)),
  };
}
