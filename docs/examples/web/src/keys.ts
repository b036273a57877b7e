import { closerOf } from './closing';
import { askForHint } from './panel/questions';
import { redo, undo } from './session/moves';
import { getSession } from './session/session';
import { playFrom } from './table/handling';

const COMMANDS: Record<string, (() => void) | undefined> = {
  d: () => playFrom('stock'),
  u: undo,
  r: redo,
  h: askForHint,
};

export function onShortcut(event: KeyboardEvent): void {
  if (event.altKey || document.querySelector('dialog[open]')) return;
  if (event.key === 'Escape' && !event.repeat) closerOf(getSession())?.();
  // On a layout with no Latin letters, such as a Russian one, a key goes by its place.
  const isLatin = /^[ -~\p{Script=Latin}]$/u.test(event.key);
  const letter = (isLatin ? event.key : event.code.replace('Key', '')).toLowerCase();
  if (!event.ctrlKey && !event.metaKey) COMMANDS[letter]?.();
  else if (letter === 'z') {
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  }
}
