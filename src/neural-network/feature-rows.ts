// The network's input features, and the rows of weights that belong to each. Every feature is one-hot encoded, so
// evaluating the first layer means adding up one row of weights for each feature.

import { KING } from '../cards/card.js';
import { MAX_RESERVES, MIN_RESERVES } from '../rules/counts.js';
import { ruleSets } from '../rules/rules.js';

/**
 * An integer input of the network, clamped to the range from `low` to `high`. Each value selects one row of weights.
 */
export interface Feature {
  readonly firstRow: number;
  readonly low: number;
  readonly high: number;
  /**
   * True if the feature is a quantity, such as a count of cards. False if it is a category, such as the rule set. For a
   * quantity, training gives neighbouring values similar weights.
   */
  readonly isScale: boolean;
}

type Range = Omit<Feature, 'firstRow'>;

const scale = (low: number, high: number): Range => ({ low, high, isScale: true });
const choice = (count: number): Range => ({ low: 0, high: count - 1, isScale: false });

/**
 * The number of ways in which the two copies of a card can be placed. There are 6 with neither copy played, 6 with one
 * played, and 1 with both played. `features.ts` lists them.
 */
export const RANK_STATES = 13;

/** The range of every feature, in the order of their rows. After any change here, retrain with `npm run train`. */
function ranges() {
  return {
    // Features of one suit.
    rankState: choice((KING - 1) * RANK_STATES),
    kingStateByRules: choice(ruleSets.length * RANK_STATES),
    straightGap: scale(2, KING + 1),
    oddGap: scale(2, KING + 1),
    evenGap: scale(2, KING + 1),
    stuck: scale(0, 11),
    endStuck: scale(0, 11),
    playable: scale(0, 5),
    // Features of the whole board.
    rules: choice(ruleSets.length),
    reserves: scale(MIN_RESERVES, MAX_RESERVES),
    slack: scale(0, 13),
    credit: scale(0, 7),
    stock: scale(0, 29),
    waste: scale(0, 16),
    endSlack: scale(-16, 16),
    worstEndSlack: scale(-16, 8),
    depthOfDanger: scale(0, 19),
    slackToDanger: scale(-10, 8),
    depthOfBlocker: scale(0, 9),
    slackToBlocker: scale(-6, 6),
    bestDigGain: scale(0, 7),
    slackToBestGain: scale(-6, 4),
    slackToBottom: scale(-14, 6),
    topRank: scale(1, KING),
    worstTightSlack: scale(-12, 10),
    costOfTightness: scale(0, 4),
    depthOfTightDanger: scale(0, 19),
    tightSlackToDanger: scale(-10, 6),
    depthsUnderZero: scale(0, 10),
    depthsAtZero: scale(0, 6),
    depthsAtOne: scale(0, 6),
    worstBelowReach: scale(-8, 7),
    worstBelowShallow: scale(-8, 7),
    worstBelowDeep: scale(-8, 7),
    // Features of one blocker: a buried card that other cards are waiting for.
    blockerDepth: scale(0, 19),
    blockerRank: scale(2, KING),
    blockerGain: scale(1, 6),
    blockerStock: scale(0, 29),
    slackToReach: scale(-10, 8),
    tightSlackAbove: scale(-10, 10),
    tightSlackBelow: scale(-8, 8),
  };
}

type Features = Record<keyof ReturnType<typeof ranges>, Feature>;

function layOut(): { features: Features; rowCount: number } {
  let rowCount = 0;
  const entries = Object.entries(ranges()).map(([name, range]) => {
    const firstRow = rowCount;
    rowCount += range.high - range.low + 1;
    return [name, { firstRow, ...range }];
  });
  return { features: Object.fromEntries(entries), rowCount };
}

export const LAYOUT = /* @__PURE__ */ layOut();

/** The row of weights for one value of a feature. */
export function rowOf({ firstRow, low, high }: Feature, value: number): number {
  return firstRow + (value < low ? 0 : (value > high ? high : value) - low);
}
