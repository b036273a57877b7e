import { SUIT_COUNT } from '../cards/card.js';
import { MAX_STOCK } from '../rules/counts.js';
import type { Board } from '../search/board.js';
import type { BuriedCards } from '../search/buried-cards.js';
import { SuitProfiles } from '../search/suit-profiles.js';
import { TIMES } from '../search/times.js';

/** A suit seldom has more profiles than this. The weights were trained with the rest left out. */
const MAX_PROFILES = 8;
/** Two tries for each suit. A third hardly ever changes anything. */
const MAX_TRIES = 8;
/** One more card held weighs this many times as much, so that the worst depths decide, and the others break ties. */
const STRAIN_FACTOR = 8;
/** By the number of cards held. */
const STRAINS = /* @__PURE__ */ Float64Array.from(
  { length: SUIT_COUNT * TIMES },
  (_, held) => STRAIN_FACTOR ** held,
);

/**
 * The slack at each depth of a dig through the waste, with no deal in between. Depth 0 is before the first pop.
 * The **loose** dig takes the best commits afresh at each depth. The **tight** one keeps one set of them throughout.
 */
export class Dig {
  readonly loose = new Int32Array(MAX_STOCK + 1);
  readonly tight = new Int32Array(MAX_STOCK + 1);

  private readonly profiles = new SuitProfiles({ maxProfiles: MAX_PROFILES, cachedPerSuit: 256 });
  private capacity = 0;
  /** By suit: the profile that it follows. */
  private readonly chosen = new Int32Array(SUIT_COUNT);
  /** By one suit's time: the most cards that the other suits hold then. */
  private readonly heldByOthers = new Int32Array(TIMES);

  constructor(private readonly buried: BuriedCards) {}

  /** Works out the loose dig. `surfaced` has, by suit, the cards that are so before it starts. */
  start(board: Board, surfaced: Int32Array): void {
    const { profiles } = this;
    this.capacity = board.capacity;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      profiles.find(board.rules, suit, board.filled[suit], surfaced[suit], this.buried);
      this.chosen[suit] = profiles.loose[suit];
    }
    this.addUp(this.loose, this.buried.size);
  }

  /** Works out the tight dig down to `bottom`, changing one suit at a time to make its worst depth least bad. */
  tighten(bottom: number): void {
    const { profiles, tight } = this;
    for (let depth = 0; depth <= bottom; depth++) tight[depth] = this.loose[depth];
    // The suits are tried in order, until each has been since the last change.
    for (let tries = 0, lastChange = 0; tries < lastChange + SUIT_COUNT && tries < MAX_TRIES; tries++) {
      const suit = tries % SUIT_COUNT;
      // A lone tight profile is the loose one.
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

  /** The suit's tight profile that goes best with what the other suits follow now. */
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
