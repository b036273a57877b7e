import { fail, failIn } from '../base/errors.js';
import type { Face, RuleSet } from '../base/names.js';
import { checkOptions } from '../base/options.js';
import { type CardList, readCards } from '../cards/card-text.js';
import { cardIssuer, checkTwoDecks } from '../cards/deck.js';
import { parseSeed, randomSeed, type Seed } from '../cards/seed.js';
import { shuffledCards } from '../cards/shuffle.js';
import { CARD_COUNT, SHUFFLED_COUNT } from '../rules/counts.js';
import { byFoundation } from '../rules/piles.js';
import { RULES, sequenceOf } from '../rules/rules.js';
import {
  parseRules,
  readVariant,
  VARIANT_OPTIONS,
  type Variant,
  type VariantOptions,
} from '../rules/variant.js';
import { endingEvents } from './apply.js';
import { type FacePosition, type Position, readPosition } from './position.js';
import { type GameEvent, type GameState, visibleCards } from './state.js';
import type { Admitted } from './validity/admission.js';
import { stateOf } from './view.js';

/** How to start a game. Give at most one of `seed`, `cards` and `position`. */
export interface GameOptions extends VariantOptions {
  /**
   * The deal number. It gives the same cards as in the solitaire program PySolFC. The default is a random 20-digit
   * number.
   */
  readonly seed?: Seed | undefined;
  /**
   * The order of the 92 cards that do not start on the foundations. The first cards fill the reserves, one card each.
   * The rest are the stock, in the order in which they are dealt.
   *
   * You may also pass all 104 cards. The Aces and the first Two of each suit are then removed from the list.
   */
  readonly cards?: CardList | undefined;
  /**
   * A position to start from. The number of reserves comes from the position. If you also pass `reserveCount`, the two
   * must agree. If the position is a `GameState`, its rule set is used, unless you pass `rules`.
   */
  readonly position?: Position | undefined;
}

const { freeze } = Object;

/**
 * If the list is two full decks, this removes the cards that start on the foundations: the Aces and each suit's first
 * Two.
 */
function withoutStarters(cards: Face[]): Face[] {
  // The caller may pass 92 cards or all 104. For any other length, assume that the closer of the two was meant, so that
  // the error is useful. For example, the error for 103 cards names one missing card, not a dozen or so surplus cards.
  if (cards.length <= (SHUFFLED_COUNT + CARD_COUNT) / 2) return cards;
  checkTwoDecks(cards);
  return cards.filter((face, at) => face.rank > (cards.indexOf(face) === at ? 2 : 1));
}

function firstPosition(cards: readonly Face[], { rules, reserveCount }: Variant): FacePosition {
  const foundations = byFoundation((): Face[] => []);
  for (const foundation of RULES[rules].foundations)
    foundations[foundation.id] = sequenceOf(foundation).slice(0, foundation.startHeight);
  return {
    foundations,
    reserves: cards.slice(0, reserveCount),
    waste: [],
    stock: cards.slice(reserveCount).reverse(),
  };
}

export function startGame(position: FacePosition, rules: RuleSet, seed: string | null): Admitted<GameState> {
  checkTwoDecks(visibleCards(position).concat(position.stock));
  // An id such as `7H-2` says which copy of a face a card is. Number the copies in the order in which the player sees
  // them: the face-up cards first, and then the stock from the top down. An id then says nothing about the hidden
  // cards.
  const issue = cardIssuer();
  const foundations = freeze(byFoundation((pile) => freeze(position.foundations[pile].map(issue))));
  const reserves = freeze(position.reserves.map((face) => face && issue(face)));
  const waste = freeze(position.waste.map(issue));
  const stock = freeze([...position.stock].reverse().map(issue).reverse());

  const log: GameEvent[] = [
    { step: 0, type: 'gameStarted', rules, stockCount: stock.length, waste, reserves, foundations },
  ];
  const state = stateOf({ rules, waste, reserves, foundations, log }, stock, seed);
  log.push(...endingEvents(state, 0));
  for (const event of log) freeze(event);
  freeze(log);
  return state;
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
  if (Array.isArray((options as Partial<GameState> | null)?.log)) {
    const message = 'Expected options, but got a game. Pass it as `position`, or call restart instead.';
    failIn('invalid-argument', 'wrong-type', message, { field: 'options', input: 'a game' });
  }
  checkOptions(options, { seed: true, cards: true, position: true, ...VARIANT_OPTIONS });
  const { seed, cards, position } = options;
  if ([seed, cards, position].filter((given) => given !== undefined).length > 1)
    fail('two-origins', 'Give only one of seed, cards and position.');
  const variant = readVariant(options);
  if (position !== undefined) {
    const rules = parseRules(
      options.rules ?? (position as Partial<GameState> | null)?.rules ?? variant.rules,
    );
    return startGame(readPosition(position, rules, options.reserveCount), rules, null);
  }
  const { rules } = variant;
  if (cards !== undefined)
    return startGame(firstPosition(withoutStarters(readCards(cards, 'cards')), variant), rules, null);
  const parsedSeed = seed === undefined ? randomSeed() : parseSeed(seed);
  return startGame(firstPosition(shuffledCards(parsedSeed), variant), rules, parsedSeed);
}
