// Every way to change the game on the table.
import {
  type Action,
  applyAction,
  describeEvent,
  formatActions,
  type GameState,
  gameStatus,
  goToStep,
  progress,
  saveGame,
} from 'royal-rendezvous';
import { type Entry, endOf, hasEnding, newId, withCurrent } from './list';
import { getSession, update } from './session';
import { changeList, gameOfTab } from './storage';

/** A line of this many undone moves is worth keeping, as is any that reaches the end of the game. */
const LONG_LINE = 10;
const SPOKEN_EVENTS = 4;

function store(entry: Entry, game: GameState, spoken: string): void {
  const saved = { ...entry, save: saveGame(game) };
  const list = changeList((stored) => withCurrent(stored, saved));
  gameOfTab(saved.id);
  update({ list, entry: saved, game, previous: getSession().game, attention: null, spoken });
}

/** Leaves the game in the list with all its moves, and gives the entry for another try at it. */
function branchOff(entry: Entry, game: GameState): Entry {
  changeList((list) => withCurrent(list, { ...entry, save: saveGame(endOf(game)) }));
  update({ isReviewing: false });
  return {
    id: newId(),
    origin: entry.origin,
    save: entry.save,
    cameFrom: entry.id,
    firstTry: entry.firstTry ?? entry.id,
  };
}

/** Plays legal actions as one change. */
export function play(...actions: Action[]): void {
  const { entry, game } = getSession();
  const isRedo = formatActions(actions) === formatActions(game.redoList.slice(0, actions.length));
  const next = isRedo
    ? goToStep(game, progress(game).steps + actions.length)
    : actions.reduce(applyAction, game);
  const dropsLine = !isRedo && (game.redoList.length >= LONG_LINE || hasEnding(game));
  const own = dropsLine ? branchOff(entry, game) : entry;

  const status = gameStatus(next);
  const ending = isRedo || status === 'playing' ? own.ending : { isWin: status === 'won', time: Date.now() };
  const events = next.log.slice(game.log.length).slice(-SPOKEN_EVENTS);
  store({ ...own, ending }, next, events.map(describeEvent).join(' '));
}

/** Goes back or forward to the position after this many moves. */
export function goTo(step: number, spoken = `At move ${step}.`): void {
  const { entry, game } = getSession();
  const next = goToStep(game, Math.max(0, step));
  if (next !== game) store(entry, next, spoken);
}

export function undo(): void {
  const { steps } = progress(getSession().game);
  goTo(steps - 1, `Move ${steps} is undone.`);
}

export function redo(): void {
  const [action] = getSession().game.redoList;
  if (action) play(action);
}

/** The moves stay on the redo list, so a restart loses nothing. */
export const restart = (): void => goTo(0, 'Restarted.');
