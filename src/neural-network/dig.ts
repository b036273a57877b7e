// Estimates how many reserves stay free while the player digs, which means taking cards off the waste without dealing.
// The network uses the estimate as an input.
//
// Most cards fit two foundations, and the choice changes how many other cards are stuck in the reserves. For one suit
// and one set of choices, a **profile** lists the number of stuck cards at each point of the dig. `search/last-dig.ts`
// tries all combinations of the four suits' profiles. This file is a fast approximation: it improves one suit's profile
// at a time, by coordinate descent.

import { SUIT_COUNT } from '../cards/card.js';
import { MAX_STOCK } from '../rules/counts.js';
import type { Board } from '../search/board.js';
import type { BuriedCards } from '../search/buried-cards.js';
import { SuitProfiles } from '../search/suit-profiles.js';
import { TIMES } from '../search/times.js';

/**
 * The maximum number of profiles (see the top of this file) that are kept for one suit. A suit rarely has more. The
 * network was trained with this limit, so retrain the network if you change it.
 */
const MAX_PROFILES = 8;
/**
 * The maximum number of steps in `tighten`. Each step tries to improve one suit, so 8 is two passes over the four
 * suits. A third pass almost never helps.
 */
const MAX_TRIES = 8;
/**
 * The base of the cost that `bestProfile` minimizes. A moment of the dig with `n` cards in the reserves costs
 * `STRAIN_FACTOR ** n`. The sum of these costs therefore depends mostly on the moments when the reserves are fullest.
 */
const STRAIN_FACTOR = 8;
/** The cost of holding each number of cards in the reserves. */
const STRAINS = /* @__PURE__ */ Float64Array.from(
  { length: SUIT_COUNT * TIMES },
  (_, held) => STRAIN_FACTOR ** held,
);

/**
 * Computes how many reserves are free while the player takes cards off the waste without dealing. The results are in
 * two arrays, `loose` and `tight`. Their index is the **depth**: the number of cards taken so far.
 *
 * Most cards fit two foundations, and the choice affects which other cards can be played.
 *
 * - `loose` is optimistic. It assumes the best choices for each depth separately.
 * - `tight` is realistic. It uses the same choices for all depths, as a player must.
 */
export class Dig {
  readonly loose = new Int32Array(MAX_STOCK + 1);
  readonly tight = new Int32Array(MAX_STOCK + 1);

  private readonly profiles = new SuitProfiles({ maxProfiles: MAX_PROFILES, cachedPerSuit: 256 });
  private capacity = 0;
  /** For each suit: the profile that is currently chosen for it, as an offset into `profiles.held`. */
  private readonly chosen = new Int32Array(SUIT_COUNT);
  /**
   * Scratch space for `bestProfile`, which works on one suit. Entry `t` covers the part of the dig in which exactly `t`
   * cards of that suit have left the waste. It is the maximum number of cards that the other three suits have in the
   * reserves during that part.
   */
  private readonly heldByOthers = new Int32Array(TIMES);

  constructor(private readonly buried: BuriedCards) {}

  /**
   * Computes the optimistic number of free reserves at each depth, and stores it in `loose`. Call it before `tighten`.
   *
   * `surfaced` gives the position from which the dig starts. For each suit, it is the set of cards that are already in
   * a reserve or on a foundation.
   */
  start(board: Board, surfaced: Int32Array): void {
    const { profiles } = this;
    this.capacity = board.capacity;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      profiles.find(board.rules, suit, board.filled[suit], surfaced[suit], this.buried);
      this.chosen[suit] = profiles.loose[suit];
    }
    this.addUp(this.loose, this.buried.size);
  }

  /**
   * Computes a realistic number of free reserves at each depth from 0 to `bottom`, and stores it in `tight`. To do so,
   * it picks one foundation for each card that has a choice. It improves these choices one suit at a time, aiming to
   * keep as many reserves free as possible.
   */
  tighten(bottom: number): void {
    const { profiles, tight } = this;
    for (let depth = 0; depth <= bottom; depth++) tight[depth] = this.loose[depth];
    // Cycle through the suits, and stop once a full cycle has changed nothing.
    for (let tries = 0, lastChange = 0; tries < lastChange + SUIT_COUNT && tries < MAX_TRIES; tries++) {
      const suit = tries % SUIT_COUNT;
      // Skip a suit that has only one profile to choose from. A suit's list starts with its optimistic bound, followed
      // by its real profiles, and each takes `TIMES` entries. So a length of `2 * TIMES` means one real profile.
      if (profiles.ends[suit] === profiles.loose[suit] + 2 * TIMES) continue;
      const best = this.bestProfile(suit, bottom);
      if (best === this.chosen[suit]) continue;
      this.chosen[suit] = best;
      this.addUp(tight, bottom);
      lastChange = tries;
    }
  }

  private addUp(slacks: Int32Array, bottom: number): void {
    this.profiles.addUp(this.chosen, this.capacity, this.buried, bottom, slacks);
  }

  /**
   * Picks the best profile for one suit, while the other suits keep their current profiles. The best profile is the one
   * that crowds the reserves least, as measured by `STRAINS`. Returns its offset in `profiles.held`.
   */
  private bestProfile(suit: number, bottom: number): number {
    const { heldByOthers, tight, capacity } = this;
    const { held, loose, ends } = this.profiles;
    const present = this.chosen[suit];
    let lastTime = 0;
    heldByOthers[0] = capacity - tight[0] - held[present];
    for (let depth = 1; depth <= bottom; depth++) {
      if (this.buried.suits[depth] === suit) heldByOthers[++lastTime] = 0;
      const others = capacity - tight[depth] - held[present + lastTime];
      if (others > heldByOthers[lastTime]) heldByOthers[lastTime] = others;
    }

    let best = present;
    let leastStrain = Number.POSITIVE_INFINITY;
    for (let profile = loose[suit] + TIMES; profile < ends[suit]; profile += TIMES) {
      let strain = 0;
      for (let time = 0; time <= lastTime; time++)
        strain += STRAINS[heldByOthers[time] + held[profile + time]];
      if (strain >= leastStrain) continue;
      leastStrain = strain;
      best = profile;
    }
    return best;
  }
}
