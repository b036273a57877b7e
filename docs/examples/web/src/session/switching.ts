// Every way to put another game on the table.
import {
  formatShareCode,
  type GameState,
  parseShareCode,
  progress,
  restart,
  saveGame,
} from 'royal-rendezvous';
import { type Entry, endOf, gameOf, newId, type Origin, withCurrent } from '../games/list';
import { changeList, gameOfTab, readList } from '../games/storage';
import { anotherTry, isFriends } from '../games/tries';
import { canTour, FIRST_LESSON } from '../panel/tour';
import { nameGame } from '../words';
import { getSession, tell, update } from './session';
import { GAME } from './topic';

const LINK = '#game';

export const linkTo = (game: GameState): string =>
  new URL(`${LINK}=${formatShareCode(game)}`, location.href).href;

function show(entry: Entry, game: GameState, spoken: string): void {
  const list = changeList((stored) => withCurrent(stored, entry));
  gameOfTab(entry.id);
  update({ list, entry, game, previous: game, spoken, topic: GAME, remark: null });
}

export function resume(entry: Entry): void {
  const game = gameOf(entry);
  if (game) show(entry, game, `Back in ${nameGame(entry, game)}, at move ${progress(game).steps}.`);
  else tell('That stored game could not be opened. It stays in the list.');
}

export function begin(origin: Origin, game: GameState, id = newId()): void {
  const left = getSession().entry;
  const entry = { id, origin, save: saveGame(game), cameFrom: left.id === id ? left.cameFrom : left.id };
  show(entry, game, `${nameGame(entry, game)} is on the table.`);
}

export function playAgain(): void {
  const { entry, game } = getSession();
  const dealt = restart(game);
  show(anotherTry(entry, dealt), dealt, 'The same deal again.');
}

/** A link opens at its own position. It is read once, and taken out of the address bar. */
function openLink(): void {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(LINK)) return;
  history.replaceState(null, '', pathname + search);
  try {
    const game = parseShareCode(hash);
    const moves = saveGame(endOf(game));
    const hasSameMoves = (stored: GameState | null): boolean =>
      stored !== null && saveGame(endOf(stored)) === moves;
    const known = readList().games.find((entry) => isFriends(entry) && hasSameMoves(gameOf(entry)));
    begin({ kind: 'Link', code: formatShareCode(game) }, game, known?.id);
  } catch (error) {
    tell(`That link could not be opened. ${(error as Error).message}`);
  }
}

/** Another tab may have played on in this tab's game. It cannot put another game on this table. */
function catchUp(): void {
  const { entry, game } = getSession();
  const list = readList();
  const stored = list.games.find(({ id }) => id === entry.id);
  const next = stored && stored.save !== entry.save && gameOf(stored);
  update(next ? { list, entry: stored, game: next, previous: game, topic: GAME, remark: null } : { list });
}

export function start(): void {
  const { games, current, hasSeenTour } = readList();
  const stored = games.find(({ id }) => id === gameOfTab()) ?? games.find(({ id }) => id === current);
  const [game, fresh] = [gameOf(stored), getSession()];
  if (stored && game) show(stored, game, '');
  else if (!location.hash.startsWith(LINK)) show(fresh.entry, fresh.game, '');
  openLink();
  if (stored && !game) tell('Your stored game could not be opened. It stays in the list.');
  if (!hasSeenTour && canTour(getSession().game)) update({ topic: FIRST_LESSON });

  addEventListener('hashchange', openLink);
  for (const event of ['storage', 'pageshow']) addEventListener(event, catchUp);
}
