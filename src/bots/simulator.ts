import { FACES } from '../cards/card.js';
import { shuffle } from '../cards/shuffle.js';
import { fail } from '../errors.js';
import { type Action, deal, moveToFoundation } from '../game/actions.js';
import { applyAction } from '../game/apply.js';
import { own } from '../game/immutable.js';
import type { GameStatus } from '../game/legality.js';
import { FOUNDATIONS, SOURCES } from '../game/piles.js';
import { checkGame, type GameState, type StateOrView } from '../game/state.js';
import { playerView, unseenCards, withStock } from '../game/view.js';
import { matches, quote } from '../input.js';
import { pick, type Random } from '../random.js';
import { At, CompactGame } from './compact-game.js';

/** An array that the caller owns and the simulator writes to, such as an `Int32Array` or a `Float32Array`. */
export interface NumberBuffer {
  [index: number]: number;
  /** How many numbers it holds. */
  readonly length: number;
}

const faceOf = (card: number): number => (card >> 4) * 13 + (card & 15) - 1;

function checkBuffer(buffer: NumberBuffer, size: number): void {
  if (!(buffer?.length >= size)) fail('invalid-argument', `The buffer must have room for ${size} numbers.`);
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
 * while (simulator.listActions(legal) > 0) simulator.play(legal[0]);
 * simulator.status(); // 'lost'
 * ```
 */
export class Simulator {
  /** The size of the action space. */
  static readonly actionCount: number = 69;
  /** How many numbers {@link Simulator.observe} writes. */
  static readonly observationSize: number = 162;

  private readonly game = new CompactGame();
  private start: GameState;

  /** Starts from a state, or from a view. A view's stock starts out sorted, so call `reshuffle` before playing. */
  constructor(game: StateOrView) {
    checkGame(game);
    this.start = 'stock' in game ? own(game) : withStock(game, unseenCards(game));
    this.game.load(this.start);
  }

  /** Writes the legal actions to the start of `buffer`, in ascending order, and returns how many there are. */
  listActions(buffer: NumberBuffer): number {
    checkBuffer(buffer, 69);
    const { game } = this;
    buffer[0] = 0;
    let count = game.memory[At.StockSize] > 0 ? 1 : 0;
    for (let kind = 0; kind < 4; kind++) {
      for (let sources = game.fitting(kind); sources !== 0; sources &= sources - 1) {
        buffer[count++] = kind * 17 + 32 - Math.clz32(sources & -sources);
      }
    }
    return count;
  }

  /** Writes 1 for each legal action and 0 for every other. */
  maskActions(buffer: NumberBuffer): void {
    checkBuffer(buffer, 69);
    buffer[0] = this.game.memory[At.StockSize] > 0 ? 1 : 0;
    for (let kind = 0; kind < 4; kind++) {
      const sources = this.game.fitting(kind);
      for (let source = 0; source < 17; source++) buffer[1 + kind * 17 + source] = (sources >> source) & 1;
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
    if (game.memory[At.StockSize] | game.fitting(0) | game.fitting(1) | game.fitting(2) | game.fitting(3))
      return 'playing';
    for (let source = 0; source < 17; source++) if (game.memory[At.Sources + source] !== 0) return 'lost';
    return 'won';
  }

  /** Makes this simulator a copy of another, history included. It allocates nothing. */
  copyFrom(other: Simulator): void {
    if (!other?.game) fail('invalid-argument', `Expected a simulator, but got ${quote(other)}.`);
    this.start = other.start;
    this.game.sequences = other.game.sequences;
    this.game.memory.set(other.game.memory);
  }

  /** Puts the unseen cards in a uniformly random order. */
  reshuffle(random: Random): void {
    const { memory } = this.game;
    shuffle(memory.subarray(At.Stock, At.Stock + memory[At.StockSize]), (limit) => pick(random, limit));
  }

  /** A key for a `Map`. Two keys are equal exactly when the rules and every pile are, the stock's order included. */
  key(): string {
    const { memory } = this.game;
    return (
      this.start.rules +
      String.fromCharCode(
        memory[At.StockSize],
        ...memory.subarray(At.Sources, At.Takes),
        ...memory.subarray(At.Stock, At.Stock + memory[At.StockSize]),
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
   * | 2 | 16 | The reserves' cards. |
   * | 18 | 16 | The foundations' heights, at `suit * 4 + kind`. |
   * | 34 | 52 | How many copies of each card are unseen. |
   * | 86 | 76 | The waste's cards, from the top down. |
   */
  observe(buffer: NumberBuffer): void {
    checkBuffer(buffer, Simulator.observationSize);
    const { memory } = this.game;
    for (let at = 0; at < Simulator.observationSize; at++) buffer[at] = 0;
    buffer[0] = memory[At.StockSize];
    buffer[1] = memory[At.WasteSize];
    for (let at = 0; at < 16; at++) {
      buffer[2 + at] = faceOf(memory[At.Sources + 1 + at]) + 1;
      buffer[18 + at] = memory[At.Heights + at];
    }
    for (let at = 0; at < buffer[0]; at++) buffer[34 + faceOf(memory[At.Stock + at])]++;
    for (let at = 0; at < buffer[1]; at++) buffer[86 + at] = faceOf(memory[At.Waste + buffer[1] - at]) + 1;
  }

  /** The engine's form of an action that is legal now, or `null` for any other. */
  toAction(action: number): Action | null {
    if (action === 0) return this.game.memory[At.StockSize] > 0 ? deal() : null;
    const foundation = this.game.target(action);
    return foundation < 0 ? null : moveToFoundation(SOURCES[(action - 1) % 17], FOUNDATIONS[foundation]);
  }

  /** The number of an action that is legal now, or -1 for any other. */
  fromAction(action: Action): number {
    for (let number = 0; number < Simulator.actionCount; number++) {
      const legal = this.toAction(number);
      if (legal && matches(legal, action)) return number;
    }
    return -1;
  }

  /** The engine's state for this position, with the log of all that was played. `playerView` gives its view. */
  toState(): GameState {
    const past = new Simulator(this.start);
    past.copyFrom(this);
    const { memory } = past.game;
    const actions: Action[] = [];
    while (past.takeBack())
      actions.unshift(past.toAction(memory[At.History + memory[At.Moves]] & 255) as Action);

    const stock = Array.from(
      memory.subarray(At.Stock, At.Stock + memory[At.StockSize]),
      (card) => FACES[faceOf(card)],
    );
    const start = matches(stock, this.start.stock)
      ? this.start
      : withStock(playerView(this.start), stock.reverse());
    return actions.reduce(applyAction, start);
  }
}
