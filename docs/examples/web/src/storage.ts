import {
  createGame,
  formatShareCode,
  type GameState,
  loadGame,
  parseShareCode,
  saveGame,
} from 'royal-rendezvous';

const KEY = 'royal-rendezvous';
const DAMAGED_KEY = 'royal-rendezvous.damaged';
const LINK = '#game=';

export function shareLink(game: GameState): string {
  return new URL(LINK + formatShareCode(game), location.href).href;
}

/** The linked game, or else the stored one, or else a new one. Opening never writes to storage. */
export function openGame(): { game: GameState; problem: string } {
  let problem = '';
  try {
    if (location.hash.startsWith(LINK))
      return { game: parseShareCode(location.hash.slice(LINK.length)), problem };
  } catch (error) {
    problem = `That link could not be opened. ${(error as Error).message} `;
  }
  try {
    const text = localStorage.getItem(KEY);
    if (text !== null) return { game: loadGame(text), problem };
  } catch (error) {
    problem += `Your stored game could not be opened, and has been kept. ${(error as Error).message}`;
  }
  return { game: createGame(), problem };
}

function setAsideIfDamaged(): void {
  const text = localStorage.getItem(KEY);
  if (text === null) return;
  try {
    loadGame(text);
  } catch {
    localStorage.setItem(DAMAGED_KEY, text);
  }
}

let lastWritten: string | undefined;

/** Returns whether the browser let the game be stored. */
export function storeGame(game: GameState): boolean {
  try {
    // From here on, a reload should resume this game, not open the link again.
    if (location.hash) history.replaceState(null, '', location.pathname + location.search);
    if (localStorage.getItem(KEY) !== lastWritten) setAsideIfDamaged();
    lastWritten = saveGame(game);
    localStorage.setItem(KEY, lastWritten);
    return true;
  } catch {
    return false;
  }
}
