import { isCount } from '../base/input.js';
import type { Face, FoundationKind, Rank } from '../base/names.js';
import { KING, RANK_LETTERS, SUITS } from '../cards/card.js';
import { findFace, rankIn, suitIndex } from '../cards/card-text.js';
import { KINDS, RESERVES } from '../rules/piles.js';
import {
  capture,
  inOrder,
  many,
  not,
  oneOf,
  optional,
  type Rule,
  readAll,
  type Said,
} from './grammar-rules.js';
import { fillers, part, pauses, withFormatting } from './move-formatting.js';
import { type Token, tokenizer } from './move-tokens.js';

// The grammar of a typed move, as `docs/moves.md` specifies it. It only parses the text. `parse-move.ts` then matches
// the result against the game.

/** Text with more characters than this is rejected without being parsed. */
const MAX_LENGTH = 200;

/** Reads a rank. It also accepts 1 for the Ace, and 11 to 13 for the Jack, the Queen and the King. */
function rankOfWord(word: string): Rank | undefined {
  const rank = rankIn(/^1[1-3]?$/.test(word) ? RANK_LETTERS[Number(word) - 1] : word);
  return rank > 0 ? (rank as Rank) : undefined;
}

/**
 * Reads a card from its tokens. A single token is a Unicode playing card, such as 🂡. Otherwise the first and last
 * tokens are the rank and the suit, in either order, as in `5 of hearts` or `hearts 5`.
 */
function faceOfWords(words: readonly string[]): Face | undefined {
  const [first, last] = [words[0], words[words.length - 1]];
  const faceOf = (rank: string, suit: string): Face | undefined => findFace({ rank: rankOfWord(rank), suit });
  return words.length === 1 ? findFace(first) : (faceOf(first, last) ?? faceOf(last, first));
}

/**
 * Matches the number of a reserve, and records the reserve as the pile to play from.
 *
 * `meanings` lists the reserves, counted from 1, that the typed number could mean. For example, the 7 in `reserve_7`
 * gives `[7, 8]`, because the writer may have counted from 1 or from 0.
 */
function reserveNumber(meanings: (number: number) => number[] = (number) => [number]): Rule {
  return capture('number', ([digits]) => {
    const sources = meanings(Number(digits)).flatMap((number) => RESERVES[number - 1] ?? []);
    return sources.length > 0 ? { sources } : undefined;
  });
}

function grammar(): { move: Rule; place: Rule } {
  const rankSign = oneOf('number', 'rankLetter');
  const rankWord = oneOf('numberName', 'courtName', rankSign);
  const suitSign = oneOf('suitLetter', 'suitSymbol');
  const suitWord = oneOf('suitName', suitSign);
  const link = oneOf('space', 'hyphen', 'underscore');
  const face = (field: 'card' | 'onto'): Rule =>
    capture(
      oneOf(
        inOrder(rankSign, suitSign),
        inOrder(suitSign, rankSign),
        // Do not read `3-d` as the 3 of diamonds. It could also be the list number 3, followed by `d` for "deal".
        inOrder(not('number', 'hyphen', part('d')), rankWord, link, optional('of', link), suitWord),
        inOrder(oneOf('suitName', 'suitSymbol'), link, rankWord),
        'glyph',
      ),
      (words) => faceOfWords(words) && { [field]: faceOfWords(words) },
    );
  const rank = (rule: Rule): Rule =>
    capture(rule, ([word]) => rankOfWord(word) && { rank: rankOfWord(word) as Rank });
  const suit = (rule: Rule): Rule => capture(rule, ([word]) => ({ suit: SUITS[suitIndex(word)] }));
  const kind = (rule: Rule): Rule =>
    capture(rule, ([word]) => ({ kind: KINDS.find((each) => each[0] === word[0]) as FoundationKind }));
  const waste = (rule: Rule): Rule => capture(rule, () => ({ sources: ['waste'] }));
  const bare = (rule: Rule): Rule => capture(rule, () => ({ isBareNumber: true }));
  const unlikely = (rule: Rule): Rule => capture(rule, () => ({ isUnlikely: true }));

  const deal = oneOf(
    part('d'),
    inOrder(part('deal'), fillers('afterDeal')),
    inOrder(fillers('the', 'top', 'card', 'from'), part('stock'), fillers('pile', 'card')),
  );

  const notation = part(
    oneOf(waste('w'), inOrder('r', reserveNumber())),
    kind('kindLetter'),
    optional(suit(suitSign)),
  );

  const card = inOrder(
    oneOf(
      inOrder(fillers('the', 'top', 'card'), part(face('card'))),
      inOrder(part('the'), part(rank(rankWord))),
      inOrder(fillers('the', 'top', 'card'), part(rank(oneOf('courtName', bare('numberName'))))),
    ),
    fillers('card'),
  );

  const reserveWord = oneOf('reserve', 'r');
  const reserve = oneOf(
    // The separator decides how the number is counted:
    // - `reserve-7` is a pile id. Ids count from 0, so it means the eighth reserve.
    // - `reserve 7` counts from 1, so it means the seventh reserve.
    // - `reserve_7` could mean either, so it is ambiguous.
    inOrder(
      'reserve',
      'hyphen',
      reserveNumber((id) => [id + 1]),
    ),
    inOrder(
      not('reserve', 'hyphen'),
      reserveWord,
      oneOf('underscore', 'shortDash'),
      reserveNumber((number) => [number, number + 1]),
    ),
    inOrder(
      not(reserveWord, oneOf('underscore', 'shortDash'), 'number'),
      oneOf(reserveWord, inOrder(part(reserveWord), fillers('pile', 'card'))),
      optional('hash'),
      reserveNumber(),
    ),
  );
  const source = inOrder(
    fillers('beforeSource'),
    part(oneOf(waste('waste'), reserve)),
    fillers('pile', 'top', 'card'),
  );

  const cardNumber = capture(reserveNumber(), ([digits]) =>
    isCount(Number(digits), 2, KING) ? { otherRank: Number(digits) as Rank } : {},
  );
  const number = oneOf(
    inOrder(fillers('from', 'pile'), part(optional('hash'), reserveNumber())),
    inOrder(fillers('the'), part('card'), part(optional('hash'), cardNumber)),
  );

  const nearPlace = fillers('nearTarget', 'foundation', 'pile');
  const kindWord = kind(oneOf('kindName', 'kindLetter'));
  const byKind = oneOf(
    part(kindWord, suit(suitWord)),
    inOrder(part(kindWord), optional(nearPlace, part(suit(suitWord)))),
  );
  const bySuit = inOrder(part(suit(suitWord)), optional(nearPlace, part(kindWord)));
  const anyFoundation = (word: Rule): Rule => inOrder(fillers('nearTarget'), part(word));
  const place = inOrder(
    oneOf(
      inOrder(nearPlace, oneOf(byKind, bySuit, part(face('onto')))),
      anyFoundation(oneOf('foundation', 'pile')),
    ),
    nearPlace,
  );
  const arrow = inOrder(pauses(), many('hyphen'), 'arrow', pauses());
  const target = oneOf(
    inOrder(oneOf(part('to'), arrow), place),
    // The word "to" is optional: `13 odd` means "play reserve 13 to an odd foundation". In the same way, `13 s` could
    // mean "play reserve 13 to a straight foundation", but it more likely means the King (13) of spades. So the parse
    // is marked as unlikely if the target starts with a lone `s`.
    inOrder(nearPlace, oneOf(not(part('suitLetter')), unlikely(inOrder())), byKind, nearPlace),
    inOrder(anyFoundation('foundation'), optional(place)),
  );

  // The text can name a source pile and then its card, as in `waste king of hearts`. The exception is
  // `waste king hearts`, with no "of". There, `king hearts` is not a card: it means the king foundation of hearts.
  const cardInSource = inOrder(
    fillers('the'),
    not('kindName', link, suitWord),
    part(face('card')),
    fillers('card'),
  );
  const play = inOrder(
    oneOf(inOrder(card, optional(source)), inOrder(source, optional(cardInSource)), bare(number)),
    optional(target),
  );

  const move = oneOf(
    capture(deal, () => ({ isDeal: true })),
    notation,
    play,
    // `2 on AS` normally means "play reserve 2 onto the Ace of spades". It could also mean "play a Two onto the Ace of
    // spades". This rule adds the second meaning, so that the text is refused as ambiguous if the two meanings are
    // different legal moves.
    unlikely(inOrder(part(bare(rank('number'))), target)),
  );
  return { move, place };
}

/**
 * Makes a function that parses text with the rule that `build` returns, and lists all the parses, best first. The rule
 * is built lazily, so importing this module costs nothing.
 */
export function readerOf(build: (rules: ReturnType<typeof grammar>) => Rule): (text: string) => Said[] {
  let made: { rule: Rule; tokenize: (text: string) => Token[] } | undefined;
  return (text) => {
    made ??= { rule: withFormatting(build(grammar())), tokenize: tokenizer() };
    const readings = text.length > MAX_LENGTH ? [] : readAll(made.rule, made.tokenize(text));
    return readings.sort((a, b) => Number(a.isUnlikely ?? false) - Number(b.isUnlikely ?? false));
  };
}
