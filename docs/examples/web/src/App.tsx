import { type ReactElement, useEffect } from 'react';
import {
  canRedo,
  canRestart,
  canUndo,
  deal,
  finishingActions,
  gameStatus,
  playerView,
  progress,
} from 'royal-rendezvous';
import { type Hint, hint } from 'royal-rendezvous/bots';
import { NewGame } from './NewGame';
import { shareLink } from './storage';
import { Table } from './Table';
import { useForPosition } from './useForPosition';
import { useGame } from './useGame';
import { useVerdict } from './useVerdict';

const ENDINGS = {
  playing: 'Tap or drag a card to a foundation. Each one shows the card it needs next.',
  won: 'You won! The Kings and Queens have met.',
  lost: 'No move is left. Undo, or ask where the win was lost.',
};

const VERDICTS = {
  thinking: 'Looking through the stock…',
  'still-winnable': 'Yes, this game can still be won.',
  'never-winnable': 'No. This deal could never be won.',
  found: 'No, not any more.',
  unwinnable: 'No. The solver could not tell in time which move lost it.',
  unknown: 'The solver could not tell in time.',
};

export function App(): ReactElement {
  const { game, movements, notice, spoken, send } = useGame();
  const [verdict, askSolver] = useVerdict(game);
  const [advice, setAdvice] = useForPosition<Hint>(game);
  const [link, setLink] = useForPosition<string>(game);
  const status = gameStatus(game);
  const finishing = finishingActions(game) ?? [];
  const { onFoundations, fraction, steps } = progress(game);

  function showHint(): void {
    const next = hint(playerView(game));
    setAdvice(next);
    if (next) send({ notice: `${next.message} Chance of winning: ${Math.floor(next.winChance * 100)}%.` });
  }

  async function share(): Promise<void> {
    const url = shareLink(game);
    setLink(url);
    try {
      await navigator.clipboard.writeText(url);
      send({ notice: 'The link is copied.' });
    } catch {
      send({ notice: 'Copy the link below.' });
    }
  }

  const commands = [
    { name: 'Undo', key: 'u', isOn: canUndo(game), run: () => send({ type: 'undo' }) },
    { name: 'Redo', key: 'r', isOn: canRedo(game), run: () => send({ type: 'redo' }) },
    { name: 'Restart', isOn: canRestart(game), run: () => send({ type: 'restart' }) },
    { name: 'Hint', key: 'h', isOn: status === 'playing', run: showHint },
    { name: 'Finish', key: 'f', isOn: finishing.length > 0, run: () => send(finishing) },
    { name: 'Share', isOn: true, run: share },
    { name: 'Can I still win?', isOn: status !== 'won', run: askSolver },
  ];

  useEffect(() => {
    function onKeyDown({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
      if (ctrlKey || metaKey || altKey || (target as Element).closest('input, select')) return;
      if (key.toLowerCase() === 'd') send(deal());
      commands.find((command) => command.isOn && command.key === key.toLowerCase())?.run();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <main>
      <header>
        <h1>Royal Rendezvous</h1>
        <p className="deal">
          {game.seed ? `Deal ${game.seed}` : 'Custom deal'}, {game.rules} rules
        </p>
        <progress value={fraction} aria-label={`${onFoundations} of 104 cards on the foundations`} />
      </header>
      <Table game={game} movements={movements} hinted={advice?.action} send={send} />
      <div className="panel">
        <p role="status" className={`notice ${status}`}>
          {notice || (finishing.length > 0 ? 'Every card left has a place. Press Finish.' : ENDINGS[status])}
        </p>
        <div className="commands">
          {commands.map(({ name, key, isOn, run }) => (
            // A disabled button would drop the keyboard's focus.
            <button
              key={name}
              type="button"
              aria-disabled={!isOn}
              aria-keyshortcuts={key}
              onClick={() => isOn && run()}
            >
              {name}
            </button>
          ))}
        </div>
        <p role="status" className="verdict">
          {verdict && VERDICTS[verdict.verdict]}
          {verdict?.verdict === 'found' && (
            <button
              type="button"
              onClick={() => send(Array(steps - verdict.step + 1).fill({ type: 'undo' }))}
            >
              Go back to before move {verdict.step}
            </button>
          )}
        </p>
        {link && (
          <input readOnly aria-label="Share link" value={link} onFocus={(event) => event.target.select()} />
        )}
        <NewGame firstRules={game.rules} send={send} />
        <details>
          <summary>How to play</summary>
          <p>
            Build all 104 cards onto the foundations, in suit. The top middle piles go up by ones, and the
            second row by twos. The top corners take one King each.
          </p>
          <p>
            A played reserve card is replaced from the waste, and the stock is dealt only once. So save your
            plays, and use them to rescue low cards before they are buried.
          </p>
          <p>
            Keys: arrows and Enter on the table, D to deal, U to undo, R to redo, H for a hint, F to finish.
          </p>
        </details>
      </div>
      <p className="spoken" aria-live="polite">
        {spoken}
      </p>
    </main>
  );
}
