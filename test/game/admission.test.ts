// An impossible table gets no answer, by whatever road it comes.
import * as engine from 'royal-rendezvous';
import * as bots from 'royal-rendezvous/bots';
import * as solver from 'royal-rendezvous/solver';
import { expect, test } from 'vitest';
import { thrown } from '../support/games.js';

const game = engine.applyAction(engine.createGame({ seed: 1 }), engine.deal());

/** The game as JSON, with the 9 of clubs from the stock on a foundation of hearts. */
function misplaced() {
  const state = structuredClone(game);
  const at = state.stock.findIndex(({ id }) => id.startsWith('9C'));
  state.foundations['odd-hearts'].push(...state.stock.splice(at, 1));
  const { stock, seed: _, ...table } = state;
  return { state, view: { ...table, stockCount: stock.length } };
}

test.each(
  Object.entries({
    'a bot, through playerView': ({ state }) => bots.strongBot(engine.playerView(state)),
    'a bot, after a move': ({ state }) =>
      bots.strongBot(engine.playerView(engine.applyAction(state, engine.deal()))),
    'a bot, after an undo': ({ state }) => bots.strongBot(engine.playerView(engine.undo(state))),
    'a bot, after no events': ({ view }) => bots.strongBot(engine.applyEvents(view, [])),
    'a bot, from JSON': ({ view }) => bots.strongBot(view),
    'a simple bot': ({ view }) => bots.greedyBot(view),
    'a hint': ({ view }) => bots.hint(view),
    'a review': ({ state }) => bots.reviewGame(state),
    'a simulator': ({ view }) => new bots.Simulator(view),
    'the solver': ({ state }) => solver.solve(state),
    'a query': ({ view }) => engine.gameStatus(view),
  }),
)('%s', (_, ask) => {
  expect(thrown(() => ask(misplaced()))).toMatchObject({
    code: 'invalid-state',
    details: { reason: 'impossible-table', cause: { details: { reason: 'foundation-order' } } },
  });
});

test('a false log does not lead back to an impossible table', () => {
  const [ace] = game.foundations['odd-hearts'];
  const log = [game.log[1], { step: 2, type: 'cardPlayed', card: ace, from: 'waste', to: 'odd-hearts' }];
  expect(thrown(() => engine.undo({ ...game, log })).details.reason).toBe('impossible-table');
});

test('a game that was sound is checked again once its owner has changed it', () => {
  const state = structuredClone(game);
  expect(engine.legalActions(state)).toEqual(engine.legalActions(game));
  state.waste.pop();
  expect(thrown(() => engine.legalActions(state)).details.reason).toBe('impossible-table');
});
