import { SUIT_COUNT } from '../../cards/card.js';
import { MAX_STOCK } from '../../rules/counts.js';
import type { Board } from '../../search/board.js';
import { BoardFeatures, suitFeatures } from '../features.js';
import { BLOCKER_SIZE, BOARD_FEATURES, SUIT_FEATURES } from '../layer-sizes.js';

// A position is stored as a list of row numbers: for each feature, the row of weights that its value selects. The
// features of the four suits come first, then those of the board, and then those of each blocker (a waste card that
// other cards wait for). These constants are offsets in that list.
export const BOARD_START = SUIT_COUNT * SUIT_FEATURES;
export const BLOCKERS_START = BOARD_START + BOARD_FEATURES;
export const MAX_LENGTH = BLOCKERS_START + MAX_STOCK * BLOCKER_SIZE;

/** Positions are packed into arrays of this length, because a separate array for each would double the memory use. */
const BLOCK_LENGTH = 2 ** 20;

/**
 * A set of training examples. Each is a position, with the chance of winning that the network should predict for it.
 */
export class Examples {
  /** For each example: the chance of winning to learn. The caller fills it in when the example's game has ended. */
  readonly targets: number[] = [];
  private readonly starts: number[] = [];
  private readonly blocks: Uint16Array[] = [];
  private used = BLOCK_LENGTH;
  private readonly boardFeatures = new BoardFeatures();
  private readonly rows = new Int32Array(MAX_LENGTH);

  /**
   * Stores the board's position as a new example, and returns the example's index. The position is stored as its length
   * followed by its row numbers.
   */
  add(board: Board): number {
    const { rows, boardFeatures, blocks } = this;
    for (let suit = 0; suit < SUIT_COUNT; suit++)
      suitFeatures(board, suit, rows.subarray(suit * SUIT_FEATURES));
    boardFeatures.write(board, rows.subarray(BOARD_START));
    const length = BLOCKERS_START + boardFeatures.writeBlockers(board, rows.subarray(BLOCKERS_START));
    if (this.used + length >= BLOCK_LENGTH) {
      blocks.push(new Uint16Array(BLOCK_LENGTH));
      this.used = 0;
    }
    const block = blocks[blocks.length - 1];
    block[this.used] = length;
    block.set(rows.subarray(0, length), this.used + 1);
    this.starts.push((blocks.length - 1) * BLOCK_LENGTH + this.used);
    this.used += length + 1;
    return this.targets.push(Number.NaN) - 1;
  }

  /** Copies an example's position, which is a list of row numbers, into `rows`. Returns the length of the list. */
  read(index: number, rows: Int32Array): number {
    const block = this.blocks[Math.floor(this.starts[index] / BLOCK_LENGTH)];
    const start = this.starts[index] % BLOCK_LENGTH;
    for (let at = 0; at < block[start]; at++) rows[at] = block[start + 1 + at];
    return block[start];
  }
}
