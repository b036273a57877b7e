import { bitAt, lowestIndex, withoutLowestBit } from '../bits.js';
import { FACES, sameFace } from '../cards/card.js';
import { faceNumber, NO_CARD } from '../cards/packed.js';
import { shuffle } from '../cards/shuffle.js';
import { fail } from '../errors.js';
import { type Action, deal, moveToFoundation, sameAction } from '../game/actions.js';
import { applyAction } from '../game/apply.js';
import { checkGame } from '../game/check.js';
import { ownState } from '../game/immutable.js';
import { checkInvariants } from '../game/invariants.js';
import type { GameStatus } from '../game/legality.js';
import type { GameState, StateOrView } from '../game/state.js';
import { playerView, unseenCards, withStock } from '../game/view.js';
import { refuseType } from '../input.js';
import { pick, type Random } from '../random.js';
import { MAX_RESERVES } from '../rules/counts.js';
import { FOUNDATION_COUNT, FOUNDATIONS, KIND_COUNT, SOURCES } from '../rules/piles.js';
import { ACTION_COUNT, DEAL_NUMBER, playNumber, SOURCE_COUNT, sourceOfPlay } from './action-numbers.js';
import { At, CompactGame, NO_TARGET } from './compact-game.js';

/** An array that the caller owns and the simulator writes to, such as an `Int32Array` or a `Float32Array`. */
export interface NumberBuffer {
  [index: number]: number;
  /** How many numbers it holds. */
  readonly length: number;
}

/** Where each part of an observation starts. */
enum Seen {
  StockSize = 0,
  WasteSize = 1,
  Reserves = 2,
  Heights = 18,
  Unseen = 34,
  Waste = 86,
  End = 162,
}

export function checkBuffer(buffer: NumberBuffer, least: number): void {
  if (typeof buffer === 'object' && buffer?.length >= least) return;
  fail('invalid-argument', `The buffer must have room for ${least} numbers.`, {
    reason: 'buffer-too-small',
    least,
  });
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
    checkInvariants(game);
    this.start = 'stock' in game ? ownState(game) : withStock(game, unseenCards(game));
    this.game.load(this.start);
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
    if (!other?.game?.memory) refuseType('invalid-argument', 'other', 'a simulator', other);
    this.start = other.start;
    this.game.piles = other.game.piles;
    this.game.memory.set(other.game.memory);
  }

  /** Puts the unseen cards in a uniformly random order. */
  reshuffle(random: Random): void {
    shuffle(this.game.stock(), (limit) => pick(random, limit));
  }

  /** A key for a `Map`. Two keys are equal exactly when the rules and every pile are, the stock's order included. */
  key(): string {
    const { memory } = this.game;
    return (
      this.start.rules +
      String.fromCharCode(
        this.start.reserves.length,
        memory[At.StockSize],
        ...memory.subarray(At.Sources, At.Takes),
        ...this.game.stock(),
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
    checkBuffer(buffer, Seen.End);
    const { memory } = this.game;
    const [stockSize, wasteSize] = [memory[At.StockSize], memory[At.WasteSize]];
    for (let at = 0; at < Seen.End; at++) buffer[at] = 0;
    buffer[Seen.StockSize] = stockSize;
    buffer[Seen.WasteSize] = wasteSize;
    for (let at = 0; at < MAX_RESERVES; at++)
      buffer[Seen.Reserves + at] = faceNumber(memory[At.Sources + 1 + at]);
    for (let at = 0; at < FOUNDATION_COUNT; at++) buffer[Seen.Heights + at] = memory[At.Heights + at];
    for (let at = 0; at < stockSize; at++) buffer[Seen.Unseen + faceNumber(memory[At.Stock + at]) - 1]++;
    for (let depth = 0; depth < wasteSize && Seen.Waste + depth < Seen.End; depth++) {
      buffer[Seen.Waste + depth] = faceNumber(memory[At.Waste + wasteSize - depth]);
    }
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
    const past = new Simulator(this.start);
    past.copyFrom(this);
    const actions: Action[] = [];
    while (past.takeBack())
      actions.unshift(past.toAction(past.game.actionAt(past.game.memory[At.Moves])) as Action);

    const stock = Array.from(past.game.stock(), (card) => FACES[faceNumber(card) - 1]);
    const isReshuffled = stock.some((face, at) => !sameFace(face, this.start.stock[at]));
    const start = isReshuffled ? withStock(playerView(this.start), stock.reverse()) : this.start;
    return actions.reduce(applyAction, start);
  }
}
