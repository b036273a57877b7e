// The `standard` game on boardgame.io's reducer, written the way its tutorial recommends.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
// boardgame.io checks that state is serialisable unless it runs in production mode.
process.env.NODE_ENV = 'production';
const { INVALID_MOVE } = require('boardgame.io/core');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

const LAST = { straight: 12, odd: 13, even: 12, king: 13 };
const STEP = { straight: 1, odd: 2, even: 2, king: 13 };
const PILES = Object.fromEntries(
  ['clubs', 'spades', 'hearts', 'diamonds'].map((suit) => [
    suit,
    Object.keys(STEP).map((kind) => ({ kind, id: `${kind}-${suit}` })),
  ]),
);

const cardAt = (G, source) => (source < 0 ? G.waste.at(-1) : G.reserves[source]);

function fits(G, card, { kind, id }) {
  const next = (G.foundations[id].at(-1)?.rank ?? 0) + STEP[kind];
  return card.rank === next && next <= LAST[kind];
}

const moves = {
  deal({ G }) {
    if (G.stock.length === 0) return INVALID_MOVE;
    G.waste.push(G.stock.pop());
  },
  play({ G }, source, to) {
    const card = cardAt(G, source);
    if (!card || !PILES[card.suit].some((pile) => pile.id === to && fits(G, card, pile))) return INVALID_MOVE;
    G.foundations[to].push(card);
    if (source < 0) G.waste.pop();
    else G.reserves[source] = G.waste.pop() ?? G.stock.pop() ?? null;
  },
};

function legalMoves(G) {
  const legal = G.stock.length > 0 ? [{ type: 'deal', args: [] }] : [];
  for (let source = -1; source < 16; source++) {
    const card = cardAt(G, source);
    for (const pile of card ? PILES[card.suit] : []) {
      if (fits(G, card, pile)) legal.push({ type: 'play', args: [source, pile.id] });
    }
  }
  return legal;
}

/** Sets up a dealt table, and returns a function that plays it out at random and counts the moves. */
export function preparePlayout({ stock, waste, reserves, foundations }) {
  const game = { setup: () => structuredClone({ stock, waste, reserves, foundations }), moves };
  const reducer = CreateGameReducer({ game });
  const first = InitializeGame({ game, numPlayers: 1 });
  return (random) => {
    let state = first;
    for (let count = 0; ; count++) {
      const legal = legalMoves(state.G);
      if (legal.length === 0) return count;
      const move = legal[Math.floor(random() * legal.length)];
      state = reducer(state, { type: 'MAKE_MOVE', payload: { ...move, playerID: '0' } });
    }
  };
}
