import { mix } from '../base/hash.js';
import { KING, SUIT_COUNT } from '../cards/card.js';
import { KIND_COUNT, Kind } from '../rules/pile-numbers.js';
import type { BuriedCards } from './buried-cards.js';
import { copies, count, inHighLane, rankBit } from './lanes.js';
import { SUIT_RULES, type SuitRules } from './suit-rules.js';
import { TIMES } from './times.js';

/** The time of a card that the dig never brings up, because it is in the stock. */
const NEVER = TIMES;
/** Room for all of a suit's tight profiles: only the ten ranks from the 3 to the Queen can offer a choice of slot. */
export const EVERY_PROFILE = 2 ** 10;

interface Room {
  /** The most tight profiles to list for a suit. Any further ones are left out, which makes its dig look no easier. */
  readonly maxProfiles: number;
  /** The entries of the cache for each suit: a power of two. */
  readonly cachedPerSuit: number;
}

/** What an entry was worked out from. */
enum Key {
  RulesId,
  Filled,
  Surfaced,
  /** The three words of `BuriedCards`. */
  Buried,
  Size = 6,
}

/**
 * How many cards of one suit are held at each time of a dig through the waste. That list is a **profile**, and it
 * depends on the commits: on which slot of each rank gets the copy that comes first.
 *
 * A **tight** profile keeps to one set of commits, as a player must. Only those are listed that no other beats at
 * every time. The **loose** profile has the best of them at each time.
 */
export class SuitProfiles {
  /** All the profiles. One is known by the place where it starts. */
  readonly held: Int8Array;
  /** By suit, after `find`: its loose profile. The tight ones follow it, `TIMES` apart, up to the end. */
  readonly loose = new Int32Array(SUIT_COUNT);
  readonly ends = new Int32Array(SUIT_COUNT);

  private readonly cachedPerSuit: number;
  /** An entry of the cache has room for the loose profile, and then for the tight ones. */
  private readonly entrySize: number;
  private readonly keys: Int32Array;
  private readonly cachedEnds: Int32Array;

  // The suit that is being worked out.
  private rules = SUIT_RULES.standard;
  private filled = 0;
  private heldAtFirst = 0;
  private lastTime = 0;
  private start = 0;
  private end = 0;
  /** By rank: the times of its two copies. */
  private readonly early = new Int32Array(KING + 1);
  private readonly late = new Int32Array(KING + 1);
  /** By kind of pile: when its last slot so far is filled. */
  private readonly pileTimes = new Int32Array(KIND_COUNT);
  /** By time: how many slots are filled then. */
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

  /** Finds the profiles of a suit with the cards that are `surfaced` before the dig starts. */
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
      this.workOut(suit, surfaced, buried);
      this.cachedEnds[entry] = this.end;
    }
    this.loose[suit] = entry * this.entrySize;
    this.ends[suit] = this.cachedEnds[entry];
  }

  /** Writes the slack at each depth down to `bottom`, where `chosen` has the profile that each suit follows. */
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

  private workOut(suit: number, surfaced: number, buried: BuriedCards): void {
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

  /** Hands out the copies of this rank and the higher ones, in every way that could be best. */
  private fillFrom(lowest: number): void {
    const { rules, filled, pileTimes } = this;
    let rank = lowest;
    while (rank <= KING && copies(filled, rank) === 2) rank++;
    if (rank > KING) {
      this.keepProfile();
      return;
    }
    // The real gate also waits for the odd pile's own King. That changes no count, since the first King can go there.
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
    // The other way is no better if the slower pile would not have to wait for the late copy, or if both end here.
    const isChoice = Math.max(pileTimes[slower], this.early[rank]) < this.late[rank];
    if (isChoice && !(rules.finals & lowSlot)) this.fillBothSlots(rank, slower, readier);
  }

  /** A slot is filled once its card is surfaced and the slot before it is filled. */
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

  /** Lists the profile of the commits now in force, unless a listed one beats it, and drops those that it beats. */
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
