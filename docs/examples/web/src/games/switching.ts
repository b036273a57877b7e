// Every way to put another game on the table.
import { formatShareCode, type GameState, parseShareCode, progress, saveGame } from 'royal-rendezvous';
import { nameGame } from '../words';
import { type Entry, gameOf, newId, type Origin, withCurrent, withoutUntouched } from './list';
import { getSession, tell, update } from './session';
import { changeList, gameOfTab, readList } from './storage';

const LINK = '#game';

export const linkTo = (game: GameState): string =>
  new URL(`${LINK}=${formatShareCode(game)}`, location.href).href;

function show(entry: Entry, game: GameState, spoken: string): void {
  const left = getSession().entry;
  const list = changeList((stored) =>
    withCurrent(left.id === entry.cameFrom ? stored : withoutUntouched(stored, left.id), entry),
  );
  gameOfTab(entry.id);
  update({ list, entry, game, previous: game, attention: null, spoken, isReviewing: false });
}

export function resume(entry: Entry): void {
  const game = gameOf(entry);
  if (game) show(entry, game, `Back in ${nameGame(entry, game)}, at move ${progress(game).steps}.`);
  else tell('That stored game could not be opened. It stays in the list.');
}

export function begin(origin: Origin, game: GameState): void {
  const { entry: left, list } = getSession();
  // "Back" never leads to a game that was only looked at, unless a link has pushed it aside.
  const isWorthGoingBack = origin.kind === 'Link' || withoutUntouched(list, left.id) === list;
  const entry = {
    id: newId(),
    origin,
    save: saveGame(game),
    cameFrom: isWorthGoingBack ? left.id : left.cameFrom,
  };
  show(entry, game, `New game: ${nameGame(entry, game)}.`);
}

/** A link is read once, and taken out of the address bar. From then on it is a game like any other. */
function openLink(): void {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(LINK)) return;
  history.replaceState(null, '', pathname + search);
  try {
    const game = parseShareCode(hash);
    const code = formatShareCode(game);
    const known = readList().games.find(({ origin }) => origin.kind === 'Link' && origin.code === code);
    if (known) resume(known);
    else begin({ kind: 'Link', code }, game);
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
  update(next ? { list, entry: stored, game: next, previous: game, attention: null } : { list });
}

export function start(): void {
  const { games, current, hasSeenTour } = readList();
  const stored = games.find(({ id }) => id === gameOfTab()) ?? games.find(({ id }) => id === current);
  const [game, fresh] = [gameOf(stored), getSession()];
  if (stored && game) show(stored, game, '');
  else if (!location.hash.startsWith(LINK)) show(fresh.entry, fresh.game, '');
  if (stored && !game) tell('Your stored game could not be opened. It stays in the list.');
  if (!hasSeenTour) update({ tourStep: 0 });
  openLink();

  addEventListener('hashchange', openLink);
  for (const event of ['storage', 'pageshow']) addEventListener(event, catchUp);
}
