import { useEffect, useMemo, useReducer } from 'react';
import {
  describeEvent,
  type GameState,
  gameReducer,
  type Movement,
  movementsBetween,
  type ReducerAction,
} from 'royal-rendezvous';
import { openGame, storeGame } from './storage';

interface Session {
  readonly game: GameState;
  readonly previous: GameState;
  /** A message for the player. The next change to the game clears it. */
  readonly notice: string;
  /** The last change in words, for screen readers. */
  readonly spoken: string;
  readonly isTouched: boolean;
}

/** One or more actions to carry out as one change, a notice to show, or a request to open the page's game again. */
export type Command = ReducerAction | ReducerAction[] | { readonly notice: string } | 'open';

function open(): Session {
  const { game, problem } = openGame();
  return { game, previous: game, notice: problem, spoken: '', isTouched: false };
}

function speak(action: ReducerAction, before: GameState, after: GameState): string {
  if (action.type === 'undo') return 'Undone.';
  const isFresh = action.type === 'restart' || action.type === 'setGame';
  return after.log
    .slice(isFresh ? 0 : before.log.length)
    .slice(-4)
    .map(describeEvent)
    .join(' ');
}

function reduce(session: Session, command: Command): Session {
  if (command === 'open') return open();
  if ('notice' in command) return { ...session, notice: command.notice };
  const actions = [command].flat();
  const game = actions.reduce<GameState>(gameReducer, session.game);
  if (game === session.game) return session;
  return {
    game,
    previous: session.game,
    notice: '',
    spoken: speak(actions[0], session.game, game),
    isTouched: true,
  };
}

/** The game on the page, kept in storage, with the movements that led to it. */
export function useGame(): Session & { movements: Movement[]; send: (command: Command) => void } {
  const [session, send] = useReducer(reduce, undefined, open);
  const { game, previous, isTouched } = session;
  const movements = useMemo(() => movementsBetween(previous, game), [previous, game]);

  useEffect(() => {
    if (isTouched && !storeGame(game)) send({ notice: 'This browser does not let the game be stored.' });
  }, [game, isTouched]);

  useEffect(() => {
    const reopen = (): void => send('open');
    addEventListener('hashchange', reopen);
    return () => removeEventListener('hashchange', reopen);
  }, []);

  return { ...session, movements, send };
}
