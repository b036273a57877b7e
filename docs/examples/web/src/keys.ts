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
  // On a keyboard layout without Latin letters, such as Russian, use the key's physical position instead.
  const isLatin = /^[ -~\p{Script=Latin}]$/u.test(event.key);
  const letter = (isLatin ? event.key : event.code.replace('Key', '')).toLowerCase();
  if (!event.ctrlKey && !event.metaKey) COMMANDS[letter]?.();
  else if (letter === 'z') {
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  }
}
