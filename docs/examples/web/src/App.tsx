import { type ReactElement, useEffect, useState } from 'react';
import { canUndo, gameStatus, progress } from 'royal-rendezvous';
import { closerOf } from './closing';
import { Dialog } from './dialogs/Dialog';
import { Games } from './dialogs/Games';
import { Help } from './dialogs/Help';
import { type DialogName, Menu } from './dialogs/Menu';
import { NewGame } from './dialogs/NewGame';
import { Share } from './dialogs/Share';
import { OfferButton } from './OfferButton';
import { messageOf } from './panel/message-of';
import { Panel } from './panel/Panel';
import { askForHint } from './panel/questions';
import { useCertainWin } from './panel/status';
import { useSession } from './session/session';
import { focusTable } from './table/focus';
import { Table } from './table/Table';
import { Undo } from './Undo';
import { nameGame, nameVariant } from './words';

export function App(): ReactElement {
  const session = useSession();
  const { game, entry, list, spoken } = session;
  const message = messageOf(session, useCertainWin(game));
  const { onFoundations, fraction, steps } = progress(game);
  const isOver = gameStatus(game) !== 'playing';
  // Remember which game a dialog was opened over, and close the dialog when a different game is shown.
  const [opened, setOpened] = useState<{ name: DialogName | null; over: string } | null>(null);
  if (opened && opened.over !== entry.id) setOpened(null);
  const dialog = opened?.name;
  const open = (name: DialogName | null): void => setOpened({ name, over: entry.id });
  const close = (): void => open(null);

  // If the focused button has been removed from the page, move the keyboard focus to the table.
  useEffect(() => {
    if (document.activeElement === document.body) focusTable();
  });

  return (
    <main data-topic={session.answer ? 'answer' : session.topic.on}>
      <header>
        <h1>Royal Rendezvous</h1>
        <progress value={fraction} aria-label={`${onFoundations} of 104 cards on the foundations`} />
        <p className="count">{steps === 1 ? '1 move' : `${steps} moves`}</p>
        <p className="deal">
          <b>{nameGame(entry, game)}</b> <span>{nameVariant(game)}</span>
        </p>
      </header>
      <Table session={session} message={message} />
      <Panel session={session} message={message} onClose={closerOf(session)} />
      {/* A disabled button would drop the keyboard's focus. */}
      <nav aria-label="Commands">
        <Undo isDisabled={!canUndo(game)} />
        <OfferButton label="Hint" run={askForHint} aria-disabled={isOver} aria-keyshortcuts="h" />
        <OfferButton label="New game" run={() => open('New game')} />
        <OfferButton label="Menu" run={() => open('Menu')} />
      </nav>
      {dialog && (
        <Dialog key={dialog} title={dialog} onClose={close}>
          {dialog === 'New game' && <NewGame list={list} onDone={close} />}
          {dialog === 'Menu' && <Menu session={session} open={open} />}
          {dialog === 'Record and earlier games' && <Games session={session} onDone={close} />}
          {dialog === 'Share' && <Share game={game} />}
          {dialog === 'How to play' && <Help game={game} />}
        </Dialog>
      )}
      <p className="spoken" aria-live="polite">
        {spoken}
      </p>
    </main>
  );
}
