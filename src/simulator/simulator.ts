import { bitAt, lowestIndex, withoutLowestBit } from '../base/bits.js';
import { fail } from '../base/errors.js';
import { failType } from '../base/input.js';
import type { Random } from '../base/random.js';
import { FACES, sameFace } from '../cards/card.js';
import { faceNumber, NO_CARD, packFaceNumber } from '../cards/packed.js';
import { type Action, deal, moveToFoundation, sameAction } from '../game/actions.js';
import { applyAction } from '../game/apply.js';
import type { GameStatus } from '../game/legality.js';
import type { PackedTable } from '../game/packed-table.js';
import type { GameState, StateOrView } from '../game/state.js';
import { type Admitted, admitFrozen, admitState } from '../game/validity/admission.js';
import { sampleState, viewOf, withStock } from '../game/view.js';
import { CARD_COUNT, SHUFFLED_COUNT } from '../rules/counts.js';
import { FOUNDATION_COUNT, KIND_COUNT } from '../rules/pile-numbers.js';
import { FOUNDATIONS, SOURCES } from '../rules/piles.js';
import {
  ACTION_COUNT,
  DEAL_NUMBER,
  isPlayNumber,
  kindOfPlay,
  playNumber,
  SOURCE_COUNT,
  sourceOfPlay,
} from './action-numbers.js';
import { writeCardNumbers } from './card-numbers.js';
import { At, CompactGame, NO_TARGET } from './compact-game.js';

/** An array that you allocate and the simulator writes to, such as an `Int32Array` or a `Float32Array`. */
export interface NumberBuffer {
  [index: number]: number;
  /** The length of the array. */
  readonly length: number;
}

function isIndex(value: number, limit: number, wanted = 'a number'): boolean {
  if (typeof value !== 'number') failType('index', wanted, value);
  return Number.isInteger(value) && value >= 0 && value < limit;
}

function isCardNumber(card: number): boolean {
  return isIndex(card, FACES.length + 1, 'a card number from 1 to 52') && card !== NO_CARD;
}

function checkBuffer(buffer: NumberBuffer, least: number): void {
  if (typeof buffer === 'object' && buffer?.length >= least) return;
  fail('buffer-too-small', `The buffer must have room for ${least} numbers.`, { least });
}

/**
 * A fast, mutable game for writing searches. Listing, playing and taking back moves allocate no memory.
 *
 * An action is an integer below {@link Simulator.actionCount}. Action 0 deals, and `1 + kind * 17 + source` plays a
 * card.
 *
 * - `kind` is the kind of foundation: 0 for straight, 1 for odd, 2 for even and 3 for king. The suit is the card's own.
 * - `source` is 0 for the waste, and `n + 1` for `reserve-n`.
 *
 * @example
 * ```ts
 * import { createGame } from 'royal-rendezvous';
 * import { Simulator } from 'royal-rendezvous/bots';
 *
 * const simulator = new Simulator(createGame({ seed: 1 }));
 * const legal = new Int32Array(Simulator.actionCount);
 * while (simulator.listActions(legal) > 0) simulator.play(legal[0] ?? 0);
 * simulator.status(); // 'lost'
 * ```
 */
export class Simulator {
  /** The size of the action space. */
  static readonly actionCount: number = 69;
  /** How many numbers {@link Simulator.observe} writes. */
  static readonly observationSize: number = 162;

  private readonly game = new CompactGame();
  private start!: Admitted<GameState>;

  /**
   * Creates a simulator from a state, a view or another simulator.
   *
   * - For a view, the unseen cards are shuffled into the stock with `random`.
   * - For a state, the stock keeps its real order, and `random` is not used.
   * - For a simulator, the result is an independent copy, with the same stock order and the same move history. `random`
   *   is not used, so call {@link Simulator.reshuffle} on the copy to sample another order.
   */
  constructor(game: StateOrView | Simulator, random: Random = Math.random) {
    if (isSimulator(game)) {
      this.copyFrom(game);
      return;
    }
    const admitted = admitFrozen(game);
    this.start = 'stock' in admitted ? admitted : admitState(sampleState(admitted, random));
    this.game.load(this.start);
  }

  /** The kind of foundation that an action plays to, from 0 to 3. Returns -1 for the deal or an invalid number. */
  static kindOf(action: number): number {
    return isPlayNumber(action) ? kindOfPlay(action) : -1;
  }

  /** The source that an action plays from, from 0 to 16. Returns -1 for the deal or an invalid number. */
  static sourceOf(action: number): number {
    return isPlayNumber(action) ? sourceOfPlay(action) : -1;
  }

  /** The playable card in a source, or 0 if the source is empty. Cards are numbered as in {@link Simulator.observe}. */
  cardAt(source: number): number {
    return isIndex(source, SOURCE_COUNT) ? faceNumber(this.game.memory[At.Sources + source]) : NO_CARD;
  }

  /** The card at this depth in the waste, or 0 if there is none. Depth 0, the default, is the top card. */
  wasteCard(depth = 0): number {
    const size = this.wasteSize();
    return isIndex(depth, size) ? faceNumber(this.game.memory[At.Waste + size - depth]) : NO_CARD;
  }

  /** The number of cards in the stock. */
  stockSize(): number {
    return this.game.memory[At.StockSize];
  }

  /** The number of cards in the waste. */
  wasteSize(): number {
    return this.game.memory[At.WasteSize];
  }

  /** The number of cards on a foundation. Foundations are numbered `suit * 4 + kind`. */
  foundationSize(foundation: number): number {
    return isIndex(foundation, FOUNDATION_COUNT) ? this.game.memory[At.Heights + foundation] : 0;
  }

  /** The score: how many of the 92 shuffled cards are on the foundations. */
  cardsPlayed(): number {
    let cards = SHUFFLED_COUNT - CARD_COUNT;
    for (let at = 0; at < FOUNDATION_COUNT; at++) cards += this.game.memory[At.Heights + at];
    return cards;
  }

  /** Plays the game to its end with the policy of `lowCardBot`, and returns the result. It allocates nothing. */
  rollOut(): GameStatus {
    const { game } = this;
    while (game.play(game.lowCardAction()));
    return this.status();
  }

  /** Writes the legal actions to the start of `buffer`, in ascending order, and returns how many there are. */
  listActions(buffer: NumberBuffer): number {
    checkBuffer(buffer, ACTION_COUNT);
    const { game } = this;
    buffer[0] = DEAL_NUMBER;
    let count = game.memory[At.StockSize] > 0 ? 1 : 0;
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      for (let sources = game.playable(kind); sources !== 0; sources = withoutLowestBit(sources)) {
        buffer[count++] = playNumber(kind, lowestIndex(sources));
      }
    }
    return count;
  }

  /** Writes an action mask to `buffer`: 1 for each legal action and 0 for each illegal one. */
  maskActions(buffer: NumberBuffer): void {
    checkBuffer(buffer, ACTION_COUNT);
    buffer[DEAL_NUMBER] = this.game.memory[At.StockSize] > 0 ? 1 : 0;
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      const sources = this.game.playable(kind);
      for (let source = 0; source < SOURCE_COUNT; source++)
        buffer[playNumber(kind, source)] = bitAt(sources, source);
    }
  }

  /**
   * Plays an action, given by its number, and returns `true`. If the action is illegal or is not a number, it returns
   * `false` and changes nothing. To play an {@link Action} object, first convert it with {@link Simulator.fromAction}.
   */
  play(action: number): boolean {
    return this.game.play(action);
  }

  /**
   * Undoes the last action that was played in the simulator, and returns `true`. Returns `false` if there is no such
   * action. It does not undo {@link Simulator.setNextCard} or {@link Simulator.reshuffle}.
   */
  takeBack(): boolean {
    return this.game.takeBack();
  }

  /** Whether the game is being played, won or lost, as `gameStatus` would report. */
  status(): GameStatus {
    const { game } = this;
    if (game.memory[At.StockSize] > 0) return 'playing';
    for (let kind = 0; kind < KIND_COUNT; kind++) if (game.playable(kind) !== 0) return 'playing';
    for (let source = 0; source < SOURCE_COUNT; source++)
      if (game.memory[At.Sources + source] !== NO_CARD) return 'lost';
    return 'won';
  }

  /** Overwrites this simulator with a copy of another, including its move history. It allocates nothing. */
  copyFrom(other: Simulator): void {
    if (!isSimulator(other)) failType('other', 'a Simulator, as from new Simulator(view)', other);
    this.start = other.start;
    this.game.piles = other.game.piles;
    this.game.memory.set(other.game.memory);
  }

  /**
   * Shuffles the stock uniformly. The new order depends only on `random` and the set of cards, not on the previous
   * order.
   */
  reshuffle(random: Random): void {
    this.game.shuffleStock(random);
  }

  /**
   * How many copies of a card are in the stock: 0, 1 or 2. Cards are numbered from 1 to 52, as in
   * {@link Simulator.observe}. Any other number gives 0.
   */
  unseenCount(card: number): number {
    return isCardNumber(card) ? this.game.copiesInStock(packFaceNumber(card)) : 0;
  }

  /**
   * Moves an unseen copy of a card to the top of the stock, so that it is turned up next. If the stock has no copy, it
   * returns `false` and changes nothing. The rest of the stock is no longer in a random order afterwards, so call
   * {@link Simulator.reshuffle} before a rollout.
   */
  setNextCard(card: number): boolean {
    return isCardNumber(card) && this.game.swapToTop(packFaceNumber(card));
  }

  /** A string that identifies the position, including the order of the stock. It may contain control characters. */
  key(): string {
    return this.viewKey() + String.fromCharCode(...this.game.stock());
  }

  /**
   * Like {@link Simulator.key}, but it ignores the order of the stock. Use it as the key of a transposition table in a
   * search that calls {@link Simulator.setNextCard} or {@link Simulator.reshuffle}.
   */
  viewKey(): string {
    const { memory } = this.game;
    return (
      this.start.rules +
      String.fromCharCode(
        this.start.reserves.length,
        memory[At.StockSize],
        ...memory.subarray(At.Sources, At.Takes),
        ...memory.subarray(At.Waste, At.Waste + memory[At.WasteSize]),
      )
    );
  }

  /**
   * Writes what a player can see to `buffer`, as integers. A card's number is `suit * 13 + rank`, and 0 means no card.
   * The suits are numbered from 0, in the order clubs, spades, hearts, diamonds.
   *
   * | Offset | Length | Contents |
   * |---|---|---|
   * | 0 | 2 | The sizes of the stock and the waste. |
   * | 2 | 16 | The reserves' cards. An empty or unused reserve is 0. |
   * | 18 | 16 | The foundations' heights, at `suit * 4 + kind`. |
   * | 34 | 52 | How many copies of each card are unseen. |
   * | 86 | 76 | The waste's cards, from the top down. Any below the 76th are left out. |
   */
  observe(buffer: NumberBuffer): void {
    checkBuffer(buffer, Simulator.observationSize);
    writeCardNumbers(this.game, buffer);
  }

  /** Converts an action number to the engine's {@link Action}. Returns `null` if the action is not legal now. */
  toAction(action: number): Action | null {
    if (action === DEAL_NUMBER) return this.game.memory[At.StockSize] > 0 ? deal() : null;
    const foundation = this.game.target(action);
    return foundation === NO_TARGET
      ? null
      : moveToFoundation(SOURCES[sourceOfPlay(action)], FOUNDATIONS[foundation]);
  }

  /** Converts the engine's {@link Action} to an action number. Returns -1 if the action is not legal now. */
  fromAction(action: Action): number {
    for (let number = 0; number < Simulator.actionCount; number++) {
      const legal = this.toAction(number);
      if (legal && sameAction(legal, action)) return number;
    }
    return -1;
  }

  /** Converts the current position to a `GameState`, whose log includes every move played in the simulator. */
  toState(): GameState {
    const past = new Simulator(this);
    const actions: Action[] = [];
    while (past.takeBack())
      actions.unshift(past.toAction(past.game.actionAt(past.game.memory[At.Moves])) as Action);

    const stock = Array.from(past.game.stock(), (card) => FACES[faceNumber(card) - 1]);
    const isReshuffled = stock.some((face, at) => !sameFace(face, this.start.stock[at]));
    const start = isReshuffled ? withStock(viewOf(this.start), stock.reverse()) : this.start;
    return actions.reduce(applyAction, start);
  }
}

/** The private fields of `Simulator` that `isSimulator` and `tableOfSimulator` read through a cast. */
type Internals = { readonly game: CompactGame; readonly start: GameState };

/**
 * Whether a value is a `Simulator`. It uses duck typing, because a program that loads both the ESM and the CJS build
 * has two `Simulator` classes, and `instanceof` would accept only one. It also checks for a method, to reject a copy
 * made by `structuredClone`, which has only the fields.
 */
export function isSimulator(value: unknown): value is Simulator {
  const candidate = value as Partial<Internals & { toState: unknown }> | null;
  return candidate?.game?.memory instanceof Int32Array && typeof candidate.toState === 'function';
}

/**
 * Returns a simulator's face-up cards. The arrays share the simulator's memory, so they are valid only until its next
 * move. This is a function, not a method, to keep it out of the public API.
 */
export function tableOfSimulator(simulator: Simulator): PackedTable {
  const { game, start } = simulator as unknown as Internals;
  const part = (from: number, length: number): Int32Array => game.memory.subarray(from, from + length);
  return {
    rules: start.rules,
    heights: part(At.Heights, FOUNDATION_COUNT),
    reserves: part(At.Sources + 1, start.reserves.length),
    waste: part(At.Waste + 1, game.memory[At.WasteSize]),
  };
}
