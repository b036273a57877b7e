import type { FoundationKind, Rank, RuleSet } from '../base/names.js';
import { rankName, SUITS } from '../cards/card.js';
import type { StateOrView } from '../game/state.js';
import { CARD_COUNT, SHUFFLED_COUNT } from '../rules/counts.js';
import { type Foundation, RULES } from '../rules/rules.js';
import { variantOf } from './layout.js';

/** The answer of {@link describeRules}. */
export interface RulesDescription {
  /** The rule set. */
  readonly rules: RuleSet;
  /** Its name, for a menu. */
  readonly label: string;
  /** How many reserves there are. */
  readonly reserveCount: number;
  /** The ranks that each kind of foundation takes, in order. A kind that the rule set lacks has none. */
  readonly sequences: Readonly<Record<FoundationKind, readonly Rank[]>>;
  /** Whether a king foundation is shut until its suit's odd foundation is complete. */
  readonly kingWaits: boolean;
  /** The rules for a newcomer, in paragraphs. */
  readonly explanation: readonly string[];
}

function describeFoundation({ kind, ranks, waitsFor }: Foundation): string {
  if (kind !== 'king') return `The ${kind} foundation goes ${ranks.map(rankName).join(', ')}.`;
  const when = waitsFor ? `once the ${waitsFor.kind} foundation of its suit is complete` : 'at any time';
  return `The king foundation starts empty, and takes one King ${when}.`;
}

/** The rules of a game, or of a rule set with 16 reserves, as data and in words. */
export function describeRules(game?: StateOrView | RuleSet): RulesDescription {
  const { rules, reserveCount } = variantOf(game);
  const { label, foundations } = RULES[rules];
  const oneSuit = foundations.filter(({ suit }) => suit === SUITS[0]);
  const ranksOf = (kind: FoundationKind): Rank[] => [
    ...(oneSuit.find((foundation) => foundation.kind === kind)?.ranks ?? []),
  ];
  return {
    rules,
    label,
    reserveCount,
    sequences: {
      straight: ranksOf('straight'),
      odd: ranksOf('odd'),
      even: ranksOf('even'),
      king: ranksOf('king'),
    },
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
