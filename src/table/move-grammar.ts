import type { Face, FoundationKind, Rank, Source, Suit } from '../base/names.js';
import { KING, RANK_LETTERS, SUITS } from '../cards/card.js';
import { findFace, rankIn, suitIndex } from '../cards/card-text.js';
import { WASTE_SOURCE } from '../rules/pile-numbers.js';
import { KINDS, SOURCES } from '../rules/piles.js';
import { undress } from './move-dressing.js';

// The grammar of a typed move, as the manual gives it. Each pattern is anchored at both ends, so every character
// is accounted for. It knows nothing of the table.

/** Where a card is to go. Each part may be left unsaid. */
export interface Target {
  readonly kind: FoundationKind | undefined;
  readonly suit: Suit | undefined;
  /** The card that the foundation shows. */
  readonly onto: Face | undefined;
}

/** One reading of a play. It names at least one of a source, a card and a rank. */
export interface NamedPlay extends Target {
  readonly from?: Source | undefined;
  readonly card?: Face | undefined;
  readonly rank?: Rank | undefined;
  /** Whether the source was given as a number with no word for a reserve. */
  readonly isBareNumber?: boolean;
}

/** No move is longer, however it is put. */
const MAX_LENGTH = 200;

const GAP = '[ ,_-]';
/** Any number of these words, each before or after a gap. */
const leading = (words: string): string => `(?:(?:${words})${GAP})*`;
const trailing = (words: string): string => `(?:${GAP}(?:${words}))*`;

const OPENING = leading("i|i'll|i'd|will|would|please|next|play|move|put");
const CLOSING = trailing('please|next');

const SUIT_SIGN = '[♣♠♥♦♧♤♡♢❤]';
const SUIT_NAME = '(?:club|spade|heart|diamond)s?';
const SUIT = `(?:${SUIT_NAME}|${SUIT_SIGN}|[cshd])`;
const RANK_NAME = 'ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king';
const RANK_SIGN = '(?:1[0-3]|[\\datjqk])';
const RANK = `(?:${RANK_NAME}|${RANK_SIGN})`;
/** `3-d` is left out, since it could be a deal with its number in a list. */
const FACE = [
  `${RANK_SIGN}(?:${SUIT_SIGN}|[cshd])`,
  `(?!\\d+-d\\b)${RANK}[ _-](?:of[ _-])?${SUIT}`,
  `(?:${SUIT_SIGN}|[cshd])${RANK_SIGN}`,
  `(?:${SUIT_NAME}|${SUIT_SIGN})[ _-]${RANK}`,
  '[🂡-🃞]',
].join('|');
const CARD = `(?<face>${FACE})${trailing('card')}`;
/** A number is a rank only after "the". */
const LONE_RANK = `(?<rank>${RANK_NAME}|(?<=the${GAP})${RANK_SIGN})${trailing('card')}`;

const BEFORE_SOURCE = leading('the|top|next|card|of|from|in|on');
const RESERVE = `(?:reserve-(?<id>\\d+)|(?:reserve|r)(?:_|-|\\p{Pd})(?<either>\\d+)|(?:reserve|r)[ ,]?(?:pile |card )?#?(?<reserve>\\d+))`;
const SOURCE = `${BEFORE_SOURCE}(?:(?<waste>w|waste|waste's)|${RESERVE})${trailing('pile|top|card')}`;

const KIND = '(?:straight|odd|even|king)s?';
const PILE_WORDS = 'the|its|top|of|next|foundation|pile';
const PILE = [
  `(?<kind>${KIND}|[soek])(?:${trailing(PILE_WORDS)}${GAP}?(?<suit>${SUIT}))?`,
  `(?<suitFirst>${SUIT})(?:${trailing(PILE_WORDS)}${GAP}(?<kindLast>${KIND}|[soek]))?`,
  `(?<onto>${FACE})`,
  'foundations?|pile',
].join('|');
/** Without "to", a target starts with its kind, so that it cannot be taken for part of a card. */
const TO = `(?:(?:to|on|onto|in|into)${GAP}|(?=${leading(PILE_WORDS)}(?:${KIND}|[oek]|s${SUIT}|foundation)))`;
const PLACE = `${leading(PILE_WORDS)}(?:${PILE})${trailing(PILE_WORDS)}`;
const TARGET = `(?:${GAP}${TO}${PLACE})?`;

const whole = (pattern: string): RegExp => new RegExp(`^${OPENING}(?:${pattern})${CLOSING}$`, 'u');

/** Made on first use, so that a program which reads no moves does not pay for them. */
function patterns(): { deal: RegExp; plays: RegExp[]; target: RegExp } {
  const stockWords = 'a|one|another|the|next|top|new|card|from|of|stock|pile';
  return {
    deal: whole(
      `d|(?:deal|draw|flip)${trailing(stockWords)}|${leading('the|top|card|from')}stock${trailing('pile|card')}`,
    ),
    plays: [
      `(?:(?<waste>w)|r(?<reserve>\\d+))(?<kind>[soek])(?<suit>${SUIT_SIGN}|[cshd])?`,
      `${leading('the|top|card')}(?:${CARD}|${LONE_RANK})(?:${GAP}${SOURCE})?${TARGET}`,
      `${SOURCE}(?:${GAP}${leading('the')}(?!king (?!of))${CARD})?${TARGET}`,
      `${leading('from|pile')}#?(?<number>\\d+)${TARGET}`,
      `${leading('the')}card${GAP}#?(?<numberOrRank>\\d+)${TARGET}`,
    ].map(whole),
    target: whole(`(?:(?:to|on|onto)${GAP})?${PLACE}`),
  };
}
let made: ReturnType<typeof patterns> | undefined;

type Groups = Readonly<Record<string, string | undefined>>;

/** People also write 1 for the Ace, and 11 to 13 for the court cards. */
function withRankLetters(text: string): string {
  return text.replace(/(?<!\d)1[1-3]?(?!\d)/, (digits) => RANK_LETTERS[Number(digits) - 1]);
}

function readFace(text: string | undefined): Face | undefined {
  return text === undefined ? undefined : findFace(withRankLetters(text));
}

function readTarget({ kind, kindLast, suit, suitFirst, onto }: Groups): Target {
  const letter = (kind ?? kindLast)?.[0];
  return {
    kind: KINDS.find((each) => each[0] === letter),
    suit: SUITS[suitIndex(suit ?? suitFirst ?? '')],
    onto: readFace(onto),
  };
}

/** The reserve that people call by this number, counted from 1. */
function reserveNumbered(number: number): Source | undefined {
  return number === WASTE_SOURCE ? undefined : SOURCES[number];
}

function readingsOf(groups: Groups): NamedPlay[] {
  const { face, rank, waste, id, either, reserve, number, numberOrRank } = groups;
  const play = {
    ...readTarget(groups),
    card: readFace(face),
    rank: rank === undefined ? undefined : (rankIn(withRankLetters(rank)) as Rank),
    isBareNumber: (number ?? numberOrRank) !== undefined,
  };
  // Unicode's Knights look like cards, but are none.
  if ((face && !play.card) || (groups.onto && !play.onto)) return [];
  const digits = id ?? either ?? reserve ?? number ?? numberOrRank;
  if (digits === undefined) return [{ ...play, from: waste ? 'waste' : undefined }];

  // A pile's id counts from 0, and `reserve_7` looks as much like an id as like a name.
  const written = Number(digits);
  const numbers = id ? [written + 1] : either ? [written, written + 1] : [written];
  const readings: NamedPlay[] = numbers.flatMap((each) => {
    const from = reserveNumbered(each);
    return from ? { ...play, from } : [];
  });
  if (numberOrRank && written > 1 && written <= KING) readings.push({ ...play, rank: written as Rank });
  return readings;
}

/** What clean text says: a deal, or each reading of a play. Text that is no move has none. */
export function readMove(text: string): 'deal' | NamedPlay[] {
  made ??= patterns();
  for (const words of text.length > MAX_LENGTH ? [] : undress(text)) {
    if (made.deal.test(words)) return 'deal';
    for (const pattern of made.plays) {
      const groups = pattern.exec(words)?.groups;
      if (groups) return readingsOf(groups);
    }
  }
  return [];
}

/** What text says that names only a foundation, as an answer to "Say which" does. */
export function readLoneTarget(text: string): Target | null {
  made ??= patterns();
  const groups = text.length > MAX_LENGTH ? null : made.target.exec(undress(text)[0])?.groups;
  return groups ? readTarget(groups) : null;
}
