import { gameStatus, tapAction } from 'royal-rendezvous';
import { play, redo, undo } from './games/moves';
import { attend, getSession, tell } from './games/session';

export function askForHint(): void {
  if (gameStatus(getSession().game) === 'playing') attend({ on: 'hint' });
}

function deal(): void {
  const tap = tapAction(getSession().game, 'stock');
  if (tap.ok) play(tap.action);
  else tell(tap.message);
}

const COMMANDS: Record<string, (() => void) | undefined> = { d: deal, u: undo, r: redo, h: askForHint };

export function onShortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (!ctrlKey && !metaKey && !altKey && !document.querySelector('dialog[open]'))
    COMMANDS[key.toLowerCase()]?.();
}
