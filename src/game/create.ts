import type { Face } from '../cards/card.js';
import { type CardList, readCards } from '../cards/card-text.js';
import { cardIssuer, checkTwoDecks } from '../cards/deck.js';
import { parseSeed, randomSeed, type Seed } from '../cards/seed.js';
import { dealOrder } from '../cards/shuffle.js';
import { fail } from '../errors.js';
import { checkOptions } from '../input.js';
import { endingEvents } from './apply.js';
import { adopt } from './immutable.js';
import { byFoundation, RESERVE_COUNT } from './piles.js';
import { type Layout, type Position, readPosition } from './position.js';
import { FOUNDATIONS_OF, parseRules, type RuleSet } from './rules.js';
import type { GameEvent, GameState } from './state.js';

/** How to start a game. Give at most one of `seed`, `cards` and `position`. */
export interface GameOptions {
  /** The deal number, the same as PySolFC's. The default is a random one of 20 digits. */
  readonly seed?: Seed | undefined;
  /** The 92 shuffled cards: 16 for the reserves, then the stock in the order it is dealt. */
  readonly cards?: CardList | undefined;
  /** A position in mid-game. */
  readonly position?: Position | undefined;
  /** The rule set. The default is `standard`. */
  readonly rules?: RuleSet | undefined;
}

const { freeze } = Object;

function dealtLayout(cards: readonly Face[], rules: RuleSet): Layout {
  const foundations = byFoundation((): Face[] => []);
  for (const { id, suit, ranks, dealt } of FOUNDATIONS_OF[rules]) {
    foundations[id] = ranks.slice(0, dealt).map((rank) => ({ rank, suit }));
  }
  const stock = cards.slice(RESERVE_COUNT).reverse();
  return { foundations, reserves: cards.slice(0, RESERVE_COUNT), waste: [], stock };
}

function start(layout: Layout, rules: RuleSet, seed: string | null): GameState {
  checkTwoDecks(
    ([] as Face[]).concat(
      ...Object.values(layout.foundations),
      layout.reserves.filter((face) => face !== null),
      layout.waste,
      layout.stock,
    ),
  );
  // Ids go to the visible cards first and then down the stock, so no id says anything about hidden cards.
  const issue = cardIssuer();
  const foundations = freeze(byFoundation((id) => freeze(layout.foundations[id].map(issue))));
  const reserves = freeze(layout.reserves.map((face) => face && issue(face)));
  const waste = freeze(layout.waste.map(issue));
  const stock = freeze(layout.stock.toReversed().map(issue).reverse());

  const log: GameEvent[] = [
    { step: 0, type: 'gameStarted', rules, stockCount: stock.length, waste, reserves, foundations },
  ];
  const state: GameState = {
    version: 1,
    rules,
    seed,
    stock,
    waste,
    reserves,
    foundations,
    log,
    redoList: freeze([]),
  };
  log.push(...endingEvents(state, 0));
  for (const event of log) freeze(event);
  freeze(log);
  return adopt(freeze(state));
}

/**
 * Starts a game from a deal number, an order of cards or a position.
 *
 * @example
 * ```ts
 * import { createGame } from 'royal-rendezvous';
 *
 * const game = createGame({ seed: 1234, rules: 'strict' });
 * const surprise = createGame(); // `surprise.seed` says which deal it is
 * ```
 */
export function createGame(options: GameOptions = {}): GameState {
  checkOptions(options);
  const { seed, cards, position } = options;
  const rules = parseRules(options.rules);
  if ([seed, cards, position].filter((given) => given !== undefined).length > 1) {
    fail('invalid-argument', 'Give only one of seed, cards and position.');
  }
  if (position !== undefined) return start(readPosition(position, rules), rules, null);
  if (cards !== undefined) return start(dealtLayout(readCards(cards, 'the deck'), rules), rules, null);
  const number = seed === undefined ? randomSeed() : parseSeed(seed);
  return start(dealtLayout(dealOrder(number), rules), rules, number);
}
