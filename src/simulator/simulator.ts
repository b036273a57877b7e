import { bitAt, lowestIndex, withoutLowestBit } from '../base/bits.js';
import { fail } from '../base/errors.js';
import { refuseType } from '../base/input.js';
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

/** An array that the caller owns and the simulator writes to, such as an `Int32Array` or a `Float32Array`. */
export interface NumberBuffer {
  [index: number]: number;
  /** How many numbers it holds. */
  readonly length: number;
}

function isIndex(value: number, limit: number): boolean {
  if (typeof value !== 'number') refuseType('index', 'the number of a pile or a card', value);
  return Number.isInteger(value) && value >= 0 && value < limit;
}

function isCardNumber(card: number): boolean {
  return isIndex(card, FACES.length + 1) && card !== NO_CARD;
}

function checkBuffer(buffer: NumberBuffer, least: number): void {
  if (typeof buffer === 'object' && buffer?.length >= least) return;
  fail('buffer-too-small', `The buffer must have room for ${least} numbers.`, { least });
}

/**
 * A fast, mutable game for bot authors. Actions are the integers below {@link Simulator.actionCount}: 0 deals,
 * and `1 + kind * 17 + source` plays a card to its suit's pile of that kind. Kinds run straight, odd, even,
 * king; source 0 is the waste, and source `n + 1` is `reserve-n`. Listing, playing and taking back allocate nothing.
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
   * Starts from a state, or from a view with its unseen cards shuffled by `random`. Given another simulator, it makes an
   * independent copy, with the same stock and the same moves to take back.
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

  /** The kind of pile that a play goes to, from 0 to 3. It is -1 for the deal, and for what is no action. */
  static kindOf(action: number): number {
    return isPlayNumber(action) ? kindOfPlay(action) : -1;
  }

  /** The source that a play takes its card from, from 0 to 16. It is -1 for the deal, and for what is no action. */
  static sourceOf(action: number): number {
    return isPlayNumber(action) ? sourceOfPlay(action) : -1;
  }

  /** The card that a source offers, numbered as in {@link Simulator.observe}, or 0 if it has none. */
  cardAt(source: number): number {
    return isIndex(source, SOURCE_COUNT) ? faceNumber(this.game.memory[At.Sources + source]) : NO_CARD;
  }

  /** The waste's card that has this many on top of it, or 0 if there is none. The default is the top card. */
  wasteCard(depth = 0): number {
    const size = this.wasteSize();
    return isIndex(depth, size) ? faceNumber(this.game.memory[At.Waste + size - depth]) : NO_CARD;
  }

  /** How many cards are face down. */
  stockSize(): number {
    return this.game.memory[At.StockSize];
  }

  /** How many cards the waste has. */
  wasteSize(): number {
    return this.game.memory[At.WasteSize];
  }

  /** How many cards are on the foundation at `suit * 4 + kind`. */
  foundationSize(foundation: number): number {
    return isIndex(foundation, FOUNDATION_COUNT) ? this.game.memory[At.Heights + foundation] : 0;
  }

  /** The score: how many of the 92 shuffled cards are on the foundations. */
  cardsPlayed(): number {
    let cards = SHUFFLED_COUNT - CARD_COUNT;
    for (let at = 0; at < FOUNDATION_COUNT; at++) cards += this.game.memory[At.Heights + at];
    return cards;
  }

  /** Plays to the end by the traditional tip, exactly as `lowCardBot` does, and allocates nothing. */
  rollOut(): GameStatus {
    const { game } = this;
    while (game.play(game.tipAction()));
    return this.status();
  }

  /** Writes the legal actions to the start of `buffer`, in ascending order, and returns how many there are. */
  listActions(buffer: NumberBuffer): number {
    checkBuffer(buffer, ACTION_COUNT);
    const { game } = this;
    buffer[0] = DEAL_NUMBER;
    let count = game.memory[At.StockSize] > 0 ? 1 : 0;
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      for (let sources = game.fitting(kind); sources !== 0; sources = withoutLowestBit(sources)) {
        buffer[count++] = playNumber(kind, lowestIndex(sources));
      }
    }
    return count;
  }

  /** Writes 1 for each legal action and 0 for every other. */
  maskActions(buffer: NumberBuffer): void {
    checkBuffer(buffer, ACTION_COUNT);
    buffer[DEAL_NUMBER] = this.game.memory[At.StockSize] > 0 ? 1 : 0;
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      const sources = this.game.fitting(kind);
      for (let source = 0; source < SOURCE_COUNT; source++)
        buffer[playNumber(kind, source)] = bitAt(sources, source);
    }
  }

  /** Plays an action and returns `true`. An illegal one returns `false` and changes nothing. */
  play(action: number): boolean {
    return this.game.play(action);
  }

  /** Takes back the last action. It returns `false` when the simulator is back where it started. */
  takeBack(): boolean {
    return this.game.takeBack();
  }

  /** The same answer as `gameStatus`. */
  status(): GameStatus {
    const { game } = this;
    if (game.memory[At.StockSize] > 0) return 'playing';
    for (let kind = 0; kind < KIND_COUNT; kind++) if (game.fitting(kind) !== 0) return 'playing';
    for (let source = 0; source < SOURCE_COUNT; source++)
      if (game.memory[At.Sources + source] !== NO_CARD) return 'lost';
    return 'won';
  }

  /** Makes this simulator a copy of another, history included. It allocates nothing. */
  copyFrom(other: Simulator): void {
    if (!isSimulator(other)) refuseType('other', 'a simulator', other);
    this.start = other.start;
    this.game.piles = other.game.piles;
    this.game.memory.set(other.game.memory);
  }

  /** Puts the unseen cards in a uniformly random order, which depends only on `random` and on which cards they are. */
  reshuffle(random: Random): void {
    this.game.shuffleStock(random);
  }

  /** How many copies of a card are in the stock: 0, 1 or 2. Cards are numbered as in {@link Simulator.observe}. */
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

  /** A key for a `Map`. Two keys are equal exactly when the rules and every pile are, the stock's order included. */
  key(): string {
    return this.viewKey() + String.fromCharCode(...this.game.stock());
  }

  /** A key for what the player sees. Unlike {@link Simulator.key}, it is the same for every order of the stock. */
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
   * Writes what a player can see, as whole numbers. A card is `suit * 13 + rank`, with suits in the order
   * clubs, spades, hearts, diamonds, and 0 is none.
   *
   * | From | Count | Holds |
   * |---|---|---|
   * | 0 | 2 | The sizes of the stock and the waste. |
   * | 2 | 16 | The reserves' cards. A reserve that the game lacks is 0. |
   * | 18 | 16 | The foundations' heights, at `suit * 4 + kind`. |
   * | 34 | 52 | How many copies of each card are unseen. |
   * | 86 | 76 | The waste's cards, from the top down. Any below the 76th are left out. |
   */
  observe(buffer: NumberBuffer): void {
    checkBuffer(buffer, Simulator.observationSize);
    writeCardNumbers(this.game, buffer);
  }

  /** The engine's form of an action that is legal now, or `null` for any other. */
  toAction(action: number): Action | null {
    if (action === DEAL_NUMBER) return this.game.memory[At.StockSize] > 0 ? deal() : null;
    const foundation = this.game.target(action);
    return foundation === NO_TARGET
      ? null
      : moveToFoundation(SOURCES[sourceOfPlay(action)], FOUNDATIONS[foundation]);
  }

  /** The number of an action that is legal now, or -1 for any other. */
  fromAction(action: Action): number {
    for (let number = 0; number < Simulator.actionCount; number++) {
      const legal = this.toAction(number);
      if (legal && sameAction(legal, action)) return number;
    }
    return -1;
  }

  /** The engine's state for this position, with the log of all that was played. `playerView` gives its view. */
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

/** The private fields of a simulator. */
type Internals = { readonly game: CompactGame; readonly start: GameState };

/** It tests the shape rather than using `instanceof`, since a program may hold both the ESM and the CJS copy of the class. */
export function isSimulator(value: unknown): value is Simulator {
  return (value as Partial<Internals> | null)?.game?.memory instanceof Int32Array;
}

/** The face-up cards of a simulator, valid until its next change. This is not a method, so that users do not see it. */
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
