// The functions that change the current game: moves, undo, redo and jumps.
import * as engine from 'royal-rendezvous';
import { type Entry, withCurrent } from '../games/list';
import { withResult } from '../games/record';
import { changeList, gameOfTab, readList } from '../games/storage';
import { isWorthKeeping, tryFor } from '../games/tries';
import { CLEARED, getSession, update } from './session';
import { catchUp } from './switching';
import { topicAfter } from './topic';

const SPOKEN_EVENTS = 6;

function store(entry: Entry, game: engine.GameState, spoken: string): void {
  const { game: previous, topic } = getSession();
  const saved = { ...entry, save: engine.saveGame(game) };
  const list = changeList((stored) => ({ ...withCurrent(stored, saved), hasSeenTour: true }));
  gameOfTab(saved.id);
  update({
    list,
    entry: saved,
    game,
    previous,
    spoken,
    topic: topicAfter(topic, previous, game),
    ...CLEARED,
  });
}

/**
 * Plays an action as one turn. The turn also includes `followers` if there are any, and otherwise the automatic safe
 * plays.
 */
export function play(action: engine.Action, ...followers: engine.Action[]): void {
  if (catchUp()) return;
  const session = getSession();
  const { list, topic, game: before } = session;
  const moved = followers.reduce(
    (game, follower) => engine.applyAction(game, { ...follower, automatic: true }),
    engine.applyAction(before, action),
  );
  // Make no safe plays while the player follows the solver's line, because that line has its own order of moves.
  const isManual = list.isManual || followers.length > 0 || topicAfter(topic, before, moved).on === 'rescue';
  const { entry, game } = tryFor(session, isManual ? moved : engine.playTurn(before, action));
  const spoken = game.log.slice(before.log.length).slice(-SPOKEN_EVENTS).map(engine.describeEvent).join(' ');
  store(withResult(entry, before, game, readList().games), game, spoken);
}

function travel(go: (game: engine.GameState) => engine.GameState, isJump = false): void {
  if (catchUp()) return;
  const { entry, game } = getSession();
  const next = go(game);
  const keepsUndone = isJump || isWorthKeeping({ entry, game });
  if (next !== game) store({ ...entry, keepsUndone }, next, `At move ${engine.progress(next).steps}.`);
}

export const undo = (): void => travel(engine.undo);
export const redo = (): void => travel(engine.redo);
/** Goes to the position after this many moves. The later moves stay on the redo list. */
export const goTo = (step: number): void => travel((game) => engine.goToStep(game, step), true);

export function setManual(isManual: boolean): void {
  update({ list: changeList((list) => ({ ...list, isManual })) });
}
