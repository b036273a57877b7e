import type { Face } from '../cards/card.js';
import { KINDS } from '../game/piles.js';
import { byRuleSet, FOUNDATIONS_OF } from '../game/rules.js';
import type { GameState } from '../game/state.js';
import { encode } from '../search/board.js';

/**
 * Where each part of the game lies in its one array. An enum, so that the offsets compile to literals.
 * A card is `suit * 16 + rank`, and 0 is none. Source 0 is the waste, and source `n + 1` is reserve `n`.
 */
export enum At {
  StockSize = 0,
  WasteSize = 1,
  Moves = 2,
  /** By source: its card. */
  Sources = 3,
  /** By foundation, `suit * 4 + kind`: the number of cards on it. */
  Heights = 20,
  /** By foundation: the card that it takes now. */
  Takes = 36,
  /** By card: the sources that offer it, as bits. Card 0 never has any. */
  Holders = 52,
  Stock = 116,
  /** Starts with a 0, so that an empty waste has a top too. */
  Waste = 192,
  /** By move: the action, then from bit 8 the card played, then from bit 16 the pile that refilled. */
  History = 269,
  End = 437,
}

/** By rule set, at `foundation * 16 + height`: the next card. Height 15 holds how high the odd pile must be first. */
const SEQUENCES = byRuleSet((rules) => {
  const table = new Uint8Array(16 * 16);
  for (let foundation = 0; foundation < 16; foundation++) {
    const kind = KINDS[foundation & 3];
    table.set(
      rules[kind].map((rank) => (foundation >> 2) * 16 + rank),
      foundation * 16,
    );
    if (kind === 'king' && rules.kingWaits) table[foundation * 16 + 15] = rules.odd.length;
  }
  return table;
});

const cardOf = (face: Face | null): number => (face ? encode(face) + 1 : 0);

/**
 * The moves of the real game on a typed array. Unlike the solver's board, it keeps every reserve in its
 * place and makes no play ahead of time. Action 0 deals, and `1 + kind * 17 + source` plays a card.
 */
export class CompactGame {
  readonly memory = new Int32Array(At.End);
  sequences: Uint8Array = SEQUENCES.standard;

  load(state: GameState): void {
    const { memory } = this;
    this.sequences = SEQUENCES[state.rules];
    memory.fill(0);
    memory[At.StockSize] = state.stock.length;
    memory[At.WasteSize] = state.waste.length;
    memory.set(state.stock.map(cardOf), At.Stock);
    memory.set(state.waste.map(cardOf), At.Waste + 1);
    for (const { id, index } of FOUNDATIONS_OF[state.rules]) this.raise(index, state.foundations[id].length);
    state.reserves.forEach((card, reserve) => {
      this.put(reserve + 1, cardOf(card));
    });
    this.resizeWaste(0);
  }

  /** The sources whose card fits a pile of this kind, as bits. */
  fitting(kind: number): number {
    const { memory } = this;
    const takes = At.Takes + kind;
    return (
      memory[At.Holders + memory[takes]] |
      memory[At.Holders + memory[takes + 4]] |
      memory[At.Holders + memory[takes + 8]] |
      memory[At.Holders + memory[takes + 12]]
    );
  }

  /** The foundation that a legal play goes to, or -1 for anything else. */
  target(action: number): number {
    if (typeof action !== 'number' || (action | 0) !== action || action < 1 || action > 68) return -1;
    const kind = ((action - 1) / 17) | 0;
    const card = this.memory[At.Sources + action - 1 - kind * 17];
    const foundation = (card >> 4) * 4 + kind;
    return card !== 0 && this.memory[At.Takes + foundation] === card ? foundation : -1;
  }

  play(action: number): boolean {
    const { memory } = this;
    if (action === 0 && memory[At.StockSize] > 0) {
      this.pushWaste(memory[At.Stock + --memory[At.StockSize]]);
      memory[At.History + memory[At.Moves]++] = 0;
      return true;
    }
    const foundation = this.target(action);
    if (foundation < 0) return false;

    const source = action - 1 - (foundation & 3) * 17;
    let entry = action | (memory[At.Sources + source] << 8);
    if (memory[At.WasteSize] > 0) {
      if (source > 0) this.put(source, memory[At.Sources]);
      this.resizeWaste(-1);
      entry |= At.Waste << 16;
    } else if (memory[At.StockSize] > 0) {
      this.put(source, memory[At.Stock + --memory[At.StockSize]]);
      entry |= At.Stock << 16;
    } else {
      this.put(source, 0);
    }
    this.raise(foundation, 1);
    memory[At.History + memory[At.Moves]++] = entry;
    return true;
  }

  takeBack(): boolean {
    const { memory } = this;
    if (memory[At.Moves] === 0) return false;
    const entry = memory[At.History + --memory[At.Moves]];
    if (entry === 0) {
      memory[At.Stock + memory[At.StockSize]++] = memory[At.Sources];
      this.resizeWaste(-1);
      return true;
    }
    const card = (entry >> 8) & 255;
    const kind = (((entry & 255) - 1) / 17) | 0;
    const source = (entry & 255) - 1 - kind * 17;
    const taken = source === 0 ? card : memory[At.Sources + source];
    if (entry >> 16 === At.Waste) this.pushWaste(taken);
    if (entry >> 16 === At.Stock) memory[At.Stock + memory[At.StockSize]++] = taken;
    this.put(source, card);
    this.raise((card >> 4) * 4 + kind, -1);
    return true;
  }

  private put(source: number, card: number): void {
    const { memory } = this;
    memory[At.Holders + memory[At.Sources + source]] &= ~(1 << source);
    memory[At.Holders + card] |= 1 << source;
    memory[At.Holders] = 0;
    memory[At.Sources + source] = card;
  }

  private pushWaste(card: number): void {
    this.memory[At.Waste + ++this.memory[At.WasteSize]] = card;
    this.put(0, card);
  }

  private resizeWaste(change: number): void {
    const { memory } = this;
    memory[At.WasteSize] += change;
    this.put(0, memory[At.Waste + memory[At.WasteSize]]);
  }

  /** Changes a foundation's height, and with it what that pile and its suit's king pile take. */
  private raise(foundation: number, change: number): void {
    const { memory, sequences } = this;
    const king = foundation | 3;
    memory[At.Heights + foundation] += change;
    memory[At.Takes + foundation] = sequences[foundation * 16 + memory[At.Heights + foundation]];
    const isOpen = memory[At.Heights + king - 2] >= sequences[king * 16 + 15];
    memory[At.Takes + king] = isOpen ? sequences[king * 16 + memory[At.Heights + king]] : 0;
  }
}
