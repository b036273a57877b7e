// The functions that show a different game: a new deal, a stored game, a shared link, or another tab's changes.
import {
  formatShareCode,
  type GameState,
  parseShareCode,
  progress,
  restart,
  saveGame,
} from 'royal-rendezvous';
import { allMovesOf, type Entry, endOf, gameOf, newId, type Origin, withCurrent } from '../games/list';
import { changeList, gameOfTab, readList } from '../games/storage';
import { anotherTry, isShared } from '../games/tries';
import { nameGame } from '../words';
import { CLEARED, getSession, tell, update } from './session';
import { canTour, GAME, tourAt } from './topic';

const LINK = '#game';

/** A link to the current position. It leaves out the undone moves, because they could reveal a solution. */
export const linkTo = (game: GameState): string =>
  new URL(`${LINK}=${formatShareCode({ ...game, redoList: [] })}`, location.href).href;

function show(entry: Entry, game: GameState, spoken: string): void {
  const list = changeList((stored) => withCurrent(stored, entry));
  gameOfTab(entry.id);
  update({ list, entry, game, previous: game, spoken, topic: GAME, ...CLEARED });
}

/** Shows a stored game. It reads the entry again first, in case another tab has made more moves. */
export function resume(listed: Entry): void {
  const entry = readList().games.find(({ id }) => id === listed.id) ?? listed;
  const game = gameOf(entry);
  if (game) show(entry, game, `Back in ${nameGame(entry, game)}, at move ${progress(game).steps}.`);
  else tell('That stored game could not be opened. It stays in the list.');
}

/**
 * Shows a new game. The previous game is dropped if it has no moves, unless a link is being opened over the player's
 * own deal.
 */
export function begin(origin: Origin, game: GameState): void {
  catchUp();
  const { entry: left, game: leftGame } = getSession();
  const isReplaced = allMovesOf(leftGame).length === 0 && (origin.kind !== 'Link' || isShared(left));
  if (isReplaced) changeList((list) => ({ ...list, games: list.games.filter(({ id }) => id !== left.id) }));
  const entry = { id: newId(), origin, save: saveGame(game), cameFrom: isReplaced ? left.cameFrom : left.id };
  show(entry, game, `${nameGame(entry, game)} is on the table.`);
}

export function playAgain(): void {
  const { entry, game } = getSession();
  const dealt = restart(game);
  show(anotherTry(entry, dealt), dealt, 'The same deal again.');
}

/** Opens the shared game in the page's URL, if there is one, and removes it from the address bar. */
function openLink(): void {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(LINK)) return;
  history.replaceState(null, '', pathname + search);
  try {
    const game = parseShareCode(hash);
    const [code, moves] = [formatShareCode(game), saveGame(endOf(game))];
    const left = getSession().entry;
    const known = readList().games.find((entry) => {
      const stored = isShared(entry) && 'code' in entry.origin && entry.origin.code === code && gameOf(entry);
      return stored && saveGame(endOf(stored)) === moves;
    });
    if (known)
      show(
        { ...known, save: saveGame(game), cameFrom: left.id === known.id ? known.cameFrom : left.id },
        game,
        'The shared game is on the table.',
      );
    else begin({ kind: 'Link', code }, game);
  } catch (error) {
    tell(`That link could not be opened. ${(error as Error).message}`);
  }
}

/**
 * Shows any moves that another tab has made in this game, and returns `true` if there were some. Call it before every
 * change.
 */
export function catchUp(): boolean {
  const { entry, game } = getSession();
  const list = readList();
  const stored = list.games.find(({ id }) => id === entry.id) ?? entry;
  const next = stored.save !== entry.save && gameOf(stored);
  update(
    next
      ? { list, entry: stored, game: next, previous: game, topic: GAME, ...CLEARED }
      : { list, entry: stored },
  );
  return Boolean(next);
}

export function start(): void {
  const { games, current, hasSeenTour } = readList();
  const stored = games.find(({ id }) => id === gameOfTab()) ?? games.find(({ id }) => id === current);
  const [game, fresh] = [gameOf(stored), getSession()];
  if (stored && game) show(stored, game, '');
  else if (!location.hash.startsWith(LINK)) show(fresh.entry, fresh.game, '');
  openLink();
  if (stored && !game) tell('Your stored game could not be opened. It stays in the list.');
  if (!hasSeenTour && canTour(getSession().game)) update({ topic: tourAt(0) });

  addEventListener('hashchange', openLink);
  for (const event of ['storage', 'pageshow']) addEventListener(event, catchUp);
}
