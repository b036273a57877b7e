import { askForHint } from './panel/questions';
import { redo, undo } from './session/moves';
import { playFrom } from './table/handling';

const COMMANDS: Record<string, (() => void) | undefined> = {
  d: () => playFrom('stock'),
  u: undo,
  r: redo,
  h: askForHint,
};

export function onShortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (!ctrlKey && !metaKey && !altKey && !document.querySelector('dialog[open]'))
    COMMANDS[key.toLowerCase()]?.();
}
