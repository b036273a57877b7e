import { type MouseEvent, type ReactElement, useEffect, useMemo } from 'react';
import {
  canRedo,
  canRestart,
  canUndo,
  deal,
  finishingActions,
  formatShareCode,
  gameStatus,
  movementsBetween,
  progress,
} from 'royal-rendezvous';
import { Help } from './Help';
import { useJob } from './jobs';
import { NewGame } from './NewGame';
import { Review } from './Review';
import { backToMyGame, begin, linkTo, notify, play, useSession } from './session';
import { Table } from './Table';
import { useAdvice } from './useAdvice';
import { useForPosition } from './useForPosition';
import { nameEntry } from './words';

const ENDINGS = {
  playing: '',
  won: 'You won! The Kings and Queens have met.',
  lost: 'No move is left, so this game is lost. Undo, ask "Can I still win?", or start a new game.',
};
const FIRST_STEPS = 'Tap the face-down stock to deal. Tap a card with a gold underline to play it.';

/** The first click may have put another card or button under the pointer, so a double click counts once. */
function ignoreSecondClick(event: MouseEvent): void {
  const button = (event.target as Element).closest('button');
  if (event.detail < 2 || !button || button.dataset.repeats) return;
  event.preventDefault();
  event.stopPropagation();
}

export function App(): ReactElement {
  const session = useSession();
  const { game, previous, notice, spoken, shelf } = session;
  const movements = useMemo(() => movementsBetween(previous, game), [previous, game]);
  const code = useMemo(() => formatShareCode(game), [game]);
  const advice = useAdvice(game, code);
  const [link, setLink] = useForPosition<string>(game);
  const status = gameStatus(game);
  const isPlaying = status === 'playing';
  const { onFoundations, fraction } = progress(game);
  // With the stock out, the solver sees no more than the player does.
  const ending = useJob(
    'finish',
    isPlaying && game.stock.length === 0 && game.waste.length > 0 ? code : null,
  )?.value;
  const finishing = finishingActions(game) ?? (ending?.verdict === 'winnable' ? ending.actions : []);

  async function share(): Promise<void> {
    setLink(linkTo(game));
    try {
      await navigator.clipboard.writeText(linkTo(game));
      notify('The link is copied.');
    } catch {
      notify('Copy the link below.');
    }
  }

  const commands = [
    { name: 'Undo', key: 'u', isOn: canUndo(game), repeats: true, run: () => play({ type: 'undo' }) },
    { name: 'Redo', key: 'r', isOn: canRedo(game), repeats: true, run: () => play({ type: 'redo' }) },
    { name: 'Hint', key: 'h', isOn: isPlaying, run: () => advice.ask('hint') },
    { name: 'Chances', isOn: isPlaying, run: () => advice.ask('chances') },
    { name: 'Can I still win?', isOn: status !== 'won', isWide: true, run: () => advice.ask('verdict') },
    { name: 'Finish', key: 'f', isOn: finishing.length > 0, run: () => play(...finishing) },
    { name: 'Share', isOn: true, run: share },
    { name: 'Restart', isOn: canRestart(game), isWide: true, run: () => play({ type: 'restart' }) },
  ];

  useEffect(() => {
    function onKeyDown({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
      if (ctrlKey || metaKey || altKey || (target as Element).closest('input, select')) return;
      if (key.toLowerCase() === 'd') play(deal());
      commands.find((command) => command.isOn && command.key === key.toLowerCase())?.run();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const state = finishing.length > 0 ? 'Your win is certain. Press Finish.' : ENDINGS[status];
  return (
    <main onClickCapture={ignoreSecondClick}>
      <header>
        <h1>Royal Rendezvous</h1>
        <progress value={fraction} aria-label={`${onFoundations} of 104 cards on the foundations`} />
        <p className="deal">{nameEntry(session)}</p>
      </header>
      <Table game={game} movements={movements} hinted={advice.action} />
      {/* The buttons come before all that changes in height, so that they never move. */}
      <div className="commands">
        {commands.map(({ name, key, isOn, isWide, repeats, run }) => (
          // A disabled button would drop the keyboard's focus.
          <button
            key={name}
            type="button"
            className={isWide ? 'wide' : ''}
            aria-disabled={!isOn}
            aria-keyshortcuts={key}
            data-repeats={repeats}
            onClick={() => isOn && run()}
          >
            {name}
          </button>
        ))}
        <button type="submit" form="new-game" className="wide">
          New game
        </button>
      </div>
      <div className="panel">
        <div role="status" className="messages">
          {state && <p className={`state ${status}`}>{state}</p>}
          {notice && <p>{notice}</p>}
          {link && (
            <input readOnly aria-label="Share link" value={link} onFocus={(event) => event.target.select()} />
          )}
          {advice.answer || (isPlaying && !state && !notice && <p>{FIRST_STEPS}</p>)}
          {session.isShared && (
            <button type="button" onClick={backToMyGame}>
              This is a shared game, not yours. Back to my game
            </button>
          )}
          {session.hasShelved && shelf[0] && (
            <button type="button" onClick={() => begin(shelf[0])}>
              Back to my last game
            </button>
          )}
        </div>
        <Review game={game} />
        <NewGame game={game} />
        <Help game={game} shelf={shelf} />
      </div>
      <p className="spoken" aria-live="polite">
        {spoken}
      </p>
    </main>
  );
}
