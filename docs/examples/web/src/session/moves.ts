// Every way to change the game on the table.
import {
  type Action,
  applyAction,
  describeEvent,
  type GameState,
  gameStatus,
  goToStep,
  progress,
  safePlays,
  saveGame,
} from 'royal-rendezvous';
import { type Entry, withCurrent } from '../games/list';
import { isAtDeal, isOwn } from '../games/record';
import { changeList, gameOfTab } from '../games/storage';
import { tryFor } from '../games/tries';
import { getSession, update } from './session';
import { topicAfter } from './topic';

const SPOKEN_EVENTS = 6;

function store(entry: Entry, game: GameState, spoken: string): void {
  const { game: previous, topic } = getSession();
  const saved = { ...entry, save: saveGame(game) };
  const list = changeList((stored) => ({ ...withCurrent(stored, saved), hasSeenTour: true }));
  gameOfTab(saved.id);
  update({
    list,
    entry: saved,
    game,
    previous,
    spoken,
    topic: topicAfter(topic, previous, game),
    remark: null,
  });
}

/** Plays the player's move, any actions that go with it, and then the safe cards. One Undo takes them all back. */
export function play(...actions: Action[]): void {
  const session = getSession();
  const { list, topic, game: before } = session;
  const moved = actions.reduce(applyAction, before);
  // The solver's line has its own order for the safe cards.
  const isManual = list.isManual || topicAfter(topic, before, moved).on === 'rescue';
  const next = isManual ? moved : safePlays(moved).reduce(applyAction, moved);
  const { entry, game } = tryFor(session, next);

  const [first, last] = [progress(before).steps + 1, progress(next).steps];
  const isKept = (step: number): boolean => step < first || (step > last && game.redoList.length > 0);
  const followers = Array.from({ length: last - first }, (_, at) => first + 1 + at);
  const automatic = [...(entry.automatic ?? []).filter(isKept), ...followers];

  const status = gameStatus(game);
  const ending =
    entry.ending ?? (status === 'playing' ? undefined : { isWin: status === 'won', time: Date.now() });
  const spoken = game.log.slice(before.log.length).slice(-SPOKEN_EVENTS).map(describeEvent).join(' ');
  store({ ...entry, automatic, ending, isOwn: isOwn(entry) || isAtDeal(before) }, game, spoken);
}

/** Goes back or forward to the position after this many moves. */
export function goTo(step: number, spoken = `At move ${step}.`): void {
  const { entry, game } = getSession();
  const next = goToStep(game, Math.max(0, step));
  if (next !== game) store(entry, next, spoken);
}

export function undo(): void {
  const { entry, game } = getSession();
  let step = progress(game).steps;
  while (entry.automatic?.includes(step)) step--;
  goTo(step - 1, `Move ${step} is undone.`);
}

export function redo(): void {
  const { entry, game } = getSession();
  let step = progress(game).steps + 1;
  while (entry.automatic?.includes(step + 1)) step++;
  goTo(step);
}

/** The moves stay on the redo list, so a restart loses nothing. */
export const restart = (): void => goTo(0, 'Restarted.');

export function setManual(isManual: boolean): void {
  update({ list: changeList((list) => ({ ...list, isManual })) });
}
