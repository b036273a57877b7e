import { fail } from '../errors.js';
import type { Action } from './actions.js';
import { own, update } from './immutable.js';
import { gameStatus, judge, type Play } from './legality.js';
import { RESERVES, SOURCES } from './piles.js';
import { type GameEvent, type GameState, stepCount } from './state.js';

type Changes = { -readonly [Key in keyof GameState]?: GameState[Key] };

const { freeze } = Object;
const NO_ACTIONS: readonly Action[] = freeze([]);

// V8 spreads a frozen array on its fast path, but not `slice`, `concat` or `with`.
function withoutTop<T>(pile: readonly T[]): readonly T[] {
  const rest = [...pile];
  rest.pop();
  return freeze(rest);
}

function dealCard(state: GameState, step: number, events: GameEvent[]): Changes {
  const card = state.stock[state.stock.length - 1];
  events.push({ step, type: 'cardDealt', card, from: 'stock', to: 'waste' });
  return { stock: withoutTop(state.stock), waste: freeze([...state.waste, card]) };
}

function playCard(state: GameState, play: Play, step: number, events: GameEvent[]): Changes {
  const { id, ranks } = play.foundation;
  const pile = freeze([...state.foundations[id], play.card]);
  const changes: Changes = { foundations: freeze({ ...state.foundations, [id]: pile }) };
  events.push({ step, type: 'cardPlayed', card: play.card, from: SOURCES[play.source], to: id });

  if (play.source === 0) {
    changes.waste = withoutTop(state.waste);
  } else {
    const from = state.waste.length > 0 ? 'waste' : 'stock';
    const card = state[from].at(-1);
    const reserves = [...state.reserves];
    reserves[play.source - 1] = card ?? null;
    changes.reserves = freeze(reserves);
    if (card) {
      changes[from] = withoutTop(state[from]);
      events.push({ step, type: 'reserveFilled', card, from, to: RESERVES[play.source - 1] });
    }
  }
  if (pile.length === ranks.length) events.push({ step, type: 'foundationCompleted', foundation: id });
  return changes;
}

/** The event that closes the log of a finished game. */
export function endingEvents(state: GameState, step: number): GameEvent[] {
  const status = gameStatus(state);
  return status === 'playing' ? [] : [{ step, type: status === 'won' ? 'gameWon' : 'gameLost' }];
}

/**
 * Plays one action, with the refill that it causes, and returns the next state. It clears the redo list.
 *
 * @throws A {@link GameError} with the code and message that {@link checkAction} gives.
 *
 * @example
 * ```ts
 * import { applyAction, createGame, deal } from 'royal-rendezvous';
 *
 * const game = applyAction(createGame({ seed: 1 }), deal());
 * game.waste; // [{ id: 'JS-1', rank: 11, suit: 'spades' }]
 * ```
 */
export function applyAction(state: GameState, action: Action): GameState {
  const before = own(state);
  const ruling = judge(before, action);
  if (ruling !== 'deal' && 'code' in ruling) fail(ruling.code, ruling.message);

  const step = stepCount(before) + 1;
  const events: GameEvent[] = [];
  const changes = ruling === 'deal' ? dealCard(before, step, events) : playCard(before, ruling, step, events);
  // While the stock has a card the game goes on, so most actions skip this check.
  if (before.stock.length <= 1) events.push(...endingEvents({ ...before, ...changes }, step));

  const log = [...before.log];
  for (const event of events) log.push(freeze(event));
  changes.log = freeze(log);
  if (before.redoList.length > 0) changes.redoList = NO_ACTIONS;
  return update(before, changes);
}
