import { KING } from '../cards/card.js';
import { MAX_RESERVES, MIN_RESERVES, RULE_IDS } from '../rules/counts.js';

/** A feature is a whole number, clamped to a range. Each of its values picks one row of weights. */
export interface Feature {
  readonly firstRow: number;
  readonly low: number;
  readonly high: number;
  /** Whether neighbouring values are alike. Training then lets what one learns carry over to the next. */
  readonly isScale: boolean;
}

type Range = Omit<Feature, 'firstRow'>;

const scale = (low: number, high: number): Range => ({ low, high, isScale: true });
const choice = (count: number): Range => ({ low: 0, high: count - 1, isScale: false });

/** The ways in which the two copies of a rank can lie. */
export const RANK_STATES = 13;

/** Every feature, in the order of its rows. Any change here needs `npm run train`. */
function ranges() {
  return {
    // Of one suit.
    rankState: choice((KING - 1) * RANK_STATES),
    kingStateByRules: choice(RULE_IDS * RANK_STATES),
    straightGap: scale(2, KING + 1),
    oddGap: scale(2, KING + 1),
    evenGap: scale(2, KING + 1),
    stuck: scale(0, 11),
    endStuck: scale(0, 11),
    playable: scale(0, 5),
    // Of the whole board.
    rules: choice(RULE_IDS),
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

export function rowOf({ firstRow, low, high }: Feature, value: number): number {
  return firstRow + (value < low ? 0 : (value > high ? high : value) - low);
}
