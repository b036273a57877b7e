import type { FoundationKind, Rank, RuleSet } from '../base/names.js';
import { rankName, SUITS } from '../cards/card.js';
import type { StateOrView } from '../game/state.js';
import { CARD_COUNT, SHUFFLED_COUNT } from '../rules/counts.js';
import { KINDS } from '../rules/piles.js';
import { type Foundation, RULES } from '../rules/rules.js';
import { variantOf } from './layout.js';

/** The result of {@link describeRules}. */
export interface RulesDescription {
  /** The rule set. */
  readonly rules: RuleSet;
  /** The rule set's display name, such as `Standard`. */
  readonly label: string;
  /** How many reserves there are. */
  readonly reserveCount: number;
  /**
   * The ranks that each kind of foundation takes, in order. The list is empty for a kind that the rule set does not
   * have.
   */
  readonly sequences: Readonly<Record<FoundationKind, readonly Rank[]>>;
  /** Whether a king foundation accepts its King only after the odd foundation of the same suit is complete. */
  readonly kingWaits: boolean;
  /** The rules in English for a new player, as a list of paragraphs. */
  readonly explanation: readonly string[];
}

function describeFoundation({ kind, ranks, waitsFor }: Foundation): string {
  if (kind !== 'king') return `The ${kind} foundation goes ${ranks.map(rankName).join(', ')}.`;
  const when = waitsFor ? `once the ${waitsFor.kind} foundation of its suit is complete` : 'at any time';
  return `The king foundation starts empty, and takes one King ${when}.`;
}

/** Describes the rules of a game, as data and in English. Given the name of a rule set, it assumes 16 reserves. */
export function describeRules(game?: StateOrView | RuleSet): RulesDescription {
  const { rules, reserveCount } = variantOf(game);
  const { label, foundations } = RULES[rules];
  const oneSuit = foundations.filter(({ suit }) => suit === SUITS[0]);
  const sequences = Object.fromEntries(KINDS.map((kind): [string, Rank[]] => [kind, []]));
  for (const { kind, ranks } of oneSuit) sequences[kind].push(...ranks);
  return {
    rules,
    label,
    reserveCount,
    sequences: sequences as Record<FoundationKind, Rank[]>,
    kingWaits: oneSuit.some(({ waitsFor }) => waitsFor),
    explanation: [
      `To win, play all ${CARD_COUNT} cards to the foundations. These are piles that take cards of one suit in a fixed order, and each suit has ${oneSuit.length}.`,
      oneSuit.map(describeFoundation).join(' '),
      `The ${reserveCount} reserves each hold one face-up card. You can play any of those, or the top card of the waste. A card that fits two foundations can go to only one, and never comes back.`,
      `The stock is the face-down pile, of ${SHUFFLED_COUNT - reserveCount} cards at first. Deal from it whenever you like: its top card goes face up on the waste, and buries the card there. You go through the stock only once.`,
      'When you play a reserve card, the top of the waste takes its place, or the top of the stock if the waste is empty. So save your plays to rescue low cards from the waste. You lose when the stock is out and no card can be played.',
    ],
  };
}
