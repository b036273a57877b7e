// Works out how many reserves one suit needs while the waste is removed from the top down, with no deal in between.
//
// **Time** `t` is the moment when `t` cards of the suit have been removed from the waste. A **profile** lists how many
// cards of the suit are in the reserves at each time. For example, [2, 3, 1] means two cards at the start, three after
// the first removal, and one after the second.
//
// Each rank has two copies and two foundations. The profile depends on which foundation gets the first copy.
//
// - A **tight** profile makes that choice once for each rank, as a player must. A tight profile is discarded if another
//   one never needs more reserves, so only the Pareto-optimal ones are kept.
// - The **loose** profile is the minimum of the tight ones at each time, so it is a lower bound.
//
// The choices are enumerated by backtracking over the ranks, and the results are cached.

import { mix } from '../base/hash.js';
import { KING, SUIT_COUNT } from '../cards/card.js';
import { KIND_COUNT, Kind } from '../rules/pile-numbers.js';
import type { BuriedCards } from './buried-cards.js';
import { copies, count, inHighLane, rankBit } from './lanes.js';
import { SUIT_RULES, type SuitRules } from './suit-rules.js';
import { TIMES } from './times.js';

/**
 * A sentinel that is later than every real time. It marks a card that is in the stock, and so never comes out while the
 * waste is being removed.
 */
const NEVER = TIMES;
/**
 * An upper bound on the number of profiles of one suit. Each of the ten ranks from 3 to Queen offers at most one
 * two-way choice: which foundation gets the first copy. The Aces and one Two start on the foundations, and the choice
 * for a King makes no difference.
 */
export const EVERY_PROFILE = 2 ** 10;

interface Room {
  /**
   * The maximum number of tight profiles to keep for a suit. (Each is one way to play the suit: see the top of this
   * file.) Dropping the rest can make a position look harder than it is, but never easier.
   */
  readonly maxProfiles: number;
  /** The number of cache entries for each suit. It must be a power of two. */
  readonly cachedPerSuit: number;
}

/** The offset of each field in a cache key. */
enum Key {
  RulesId,
  Filled,
  Surfaced,
  /** The ranks of the suit's cards in the waste, packed into three 32-bit words by `BuriedCards.writeKey`. */
  Buried,
  Size = 6,
}

/** Computes and caches the profiles of each suit, as described at the top of this file. */
export class SuitProfiles {
  /** The storage for all profiles. A profile is identified by its offset in this array. */
  readonly held: Int8Array;
  /**
   * Where `find` left each suit's profiles, as offsets in `held`. `loose[suit]` is the offset of the loose profile (the
   * lower bound). The tight profiles come straight after it, and end just before `ends[suit]`.
   */
  readonly loose = new Int32Array(SUIT_COUNT);
  readonly ends = new Int32Array(SUIT_COUNT);

  private readonly cachedPerSuit: number;
  /** The size of one cache entry in `held`: one loose profile followed by up to `maxProfiles` tight ones. */
  private readonly entrySize: number;
  private readonly keys: Int32Array;
  private readonly cachedEnds: Int32Array;

  // The remaining fields are scratch space for the suit whose profiles are being computed.
  private rules = SUIT_RULES.standard;
  private filled = 0;
  private heldAtFirst = 0;
  private lastTime = 0;
  private start = 0;
  private end = 0;
  /**
   * For each rank: the times at which its first (`early`) and second (`late`) copies come out of the waste. The time is
   * 0 for a copy that is already in a reserve or on a foundation, and `NEVER` for a copy in the stock.
   */
  private readonly early = new Int32Array(KING + 1);
  private readonly late = new Int32Array(KING + 1);
  /**
   * For each kind of foundation: the time at which it is ready for its next card, given the choices made so far. That
   * is the time at which its previous card is played.
   */
  private readonly pileTimes = new Int32Array(KIND_COUNT);
  /** For each time: the number of cards that are played to foundations at that time. */
  private readonly plays = new Int32Array(NEVER + 1);
  private readonly candidate = new Int8Array(TIMES);

  constructor({ maxProfiles, cachedPerSuit }: Room) {
    const entries = SUIT_COUNT * cachedPerSuit;
    this.cachedPerSuit = cachedPerSuit;
    this.entrySize = (1 + maxProfiles) * TIMES;
    this.held = new Int8Array(entries * this.entrySize);
    this.keys = new Int32Array(entries * Key.Size);
    this.cachedEnds = new Int32Array(entries);
  }

  /** Computes a suit's profiles, or finds them in the cache, and sets `loose[suit]` and `ends[suit]`. */
  find(rules: SuitRules, suit: number, filled: number, surfaced: number, buried: BuriedCards): void {
    const { keys, cachedPerSuit } = this;
    const entry =
      suit * cachedPerSuit + (mix(filled ^ mix(surfaced + buried.hash(suit))) & (cachedPerSuit - 1));
    const key = entry * Key.Size;
    const isCached =
      keys[key + Key.Filled] === filled &&
      keys[key + Key.Surfaced] === surfaced &&
      keys[key + Key.RulesId] === rules.id &&
      buried.hasKey(suit, keys, key + Key.Buried);
    if (!isCached) {
      keys[key + Key.Filled] = filled;
      keys[key + Key.Surfaced] = surfaced;
      keys[key + Key.RulesId] = rules.id;
      buried.writeKey(suit, keys, key + Key.Buried);
      this.rules = rules;
      this.filled = filled;
      this.start = entry * this.entrySize;
      this.compute(suit, surfaced, buried);
      this.cachedEnds[entry] = this.end;
    }
    this.loose[suit] = entry * this.entrySize;
    this.ends[suit] = this.cachedEnds[entry];
  }

  /**
   * Adds up four profiles, one for each suit, whose offsets are in `chosen`. For each `d` from 0 to `bottom`, sets
   * `slacks[d]` to the number of free reserves after the top `d` cards of the waste are removed.
   */
  addUp(chosen: Int32Array, capacity: number, buried: BuriedCards, bottom: number, slacks: Int32Array): void {
    const { held } = this;
    const { suits, times } = buried;
    let slack = capacity;
    for (let suit = 0; suit < SUIT_COUNT; suit++) slack -= held[chosen[suit]];
    slacks[0] = slack;
    for (let depth = 1; depth <= bottom; depth++) {
      const at = chosen[suits[depth]] + times[depth];
      slack -= held[at] - held[at - 1];
      slacks[depth] = slack;
    }
  }

  private compute(suit: number, surfaced: number, buried: BuriedCards): void {
    const { early, late } = this;
    for (let rank = 1; rank <= KING; rank++) {
      const present = copies(surfaced, rank);
      early[rank] = present > 0 ? 0 : NEVER;
      late[rank] = present > 1 ? 0 : NEVER;
    }
    this.lastTime = buried.counts[suit];
    for (let time = 1; time <= this.lastTime; time++) {
      const rank = buried.rankAt(suit, time);
      if (early[rank] === NEVER) early[rank] = time;
      else late[rank] = time;
    }
    this.heldAtFirst = count(surfaced) - count(this.filled);
    this.end = this.start + TIMES;
    this.fillFrom(1);
  }

  /**
   * Generates the suit's profiles by backtracking. For each rank from `lowest` up to the King, it chooses which
   * foundation gets the first copy, and skips a choice that cannot help. Each complete set of choices goes to
   * `keepProfile`.
   */
  private fillFrom(lowest: number): void {
    const { rules, filled, pileTimes } = this;
    let rank = lowest;
    while (rank <= KING && copies(filled, rank) === 2) rank++;
    if (rank > KING) {
      this.keepProfile();
      return;
    }
    // Under the strict rules, the king foundation opens only when the odd foundation is complete. Once the odd
    // foundation has its Jack, the first King completes it, and the second King can go to the king foundation. So in
    // effect both Kings wait only for that Jack.
    if (rank === KING) pileTimes[Kind.King] = rules.kingGate ? pileTimes[Kind.Odd] : 0;

    const lowSlot = rankBit(rank);
    const low = rules.kindOf(lowSlot);
    const high = rules.kindOf(inHighLane(lowSlot));
    if (copies(filled, rank) === 1) {
      this.fillLastSlot(rank, filled & lowSlot ? high : low);
      return;
    }
    const readier = pileTimes[low] <= pileTimes[high] ? low : high;
    const slower = readier === low ? high : low;
    this.fillBothSlots(rank, readier, slower);
    // Also try giving the first copy to `slower`, the foundation that is ready later. That can help only if both of
    // these hold:
    // - `slower` could take the first copy before the second copy comes out of the waste.
    // - Some card is played on top of this rank, on at least one of the two foundations.
    const isChoice = Math.max(pileTimes[slower], this.early[rank]) < this.late[rank];
    if (isChoice && !(rules.finalRanks & lowSlot)) this.fillBothSlots(rank, slower, readier);
  }

  /**
   * Assigns a rank's first copy to the foundation `firstPile` and its second to `secondPile`, and then continues with
   * the higher ranks. Each copy is played as soon as it is out of the waste and its foundation is ready for it.
   */
  private fillBothSlots(rank: number, firstPile: Kind, secondPile: Kind): void {
    const { pileTimes, plays } = this;
    const before = pileTimes[firstPile];
    pileTimes[firstPile] = Math.max(before, this.early[rank]);
    plays[pileTimes[firstPile]]++;
    this.fillLastSlot(rank, secondPile);
    plays[pileTimes[firstPile]]--;
    pileTimes[firstPile] = before;
  }

  private fillLastSlot(rank: number, pile: Kind): void {
    const { pileTimes, plays } = this;
    const before = pileTimes[pile];
    pileTimes[pile] = Math.max(before, this.late[rank]);
    plays[pileTimes[pile]]++;
    this.fillFrom(rank + 1);
    plays[pileTimes[pile]]--;
    pileTimes[pile] = before;
  }

  /**
   * Builds the profile for the current choices, and stores it if it is useful and there is room. One profile dominates
   * another if it never needs more reserves. The new profile is discarded if a stored profile dominates it. Otherwise
   * it replaces every stored profile that it dominates.
   */
  private keepProfile(): void {
    const { held, candidate, start, lastTime } = this;
    const isFirst = this.end === start + TIMES;
    for (let time = 0, played = 0; time <= lastTime; time++) {
      played += this.plays[time];
      candidate[time] = this.heldAtFirst + time - played;
      if (isFirst || candidate[time] < held[start + time]) held[start + time] = candidate[time];
    }
    for (let other = this.end - TIMES; other > start; other -= TIMES) {
      let isEverBetter = false;
      let isEverWorse = false;
      for (let time = 0; time <= lastTime; time++) {
        isEverBetter ||= candidate[time] < held[other + time];
        isEverWorse ||= candidate[time] > held[other + time];
      }
      if (!isEverBetter) return;
      if (isEverWorse) continue;
      this.end -= TIMES;
      for (let time = 0; time <= lastTime; time++) held[other + time] = held[this.end + time];
    }
    if (this.end === start + this.entrySize) return;
    for (let time = 0; time <= lastTime; time++) held[this.end + time] = candidate[time];
    this.end += TIMES;
  }
}
