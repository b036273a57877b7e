import type { Details } from '../base/details.js';
import type { RefusalCode } from '../base/errors.js';
import { cleanText, quote } from '../base/input.js';
import { type Face, faceName, SUITS, sameFace } from '../cards/card.js';
import { findFace, suitIndex } from '../cards/card-text.js';
import { type Action, deal, moveToFoundation } from '../game/actions.js';
import { checkGame } from '../game/check.js';
import { checkAction, gameOver } from '../game/legality.js';
import { readAction } from '../game/notation.js';
import { type StateOrView, sourceCard } from '../game/state.js';
import { WASTE_SOURCE } from '../rules/pile-numbers.js';
import { type FoundationId, type FoundationKind, KINDS, pileName, SOURCES } from '../rules/piles.js';
import { destinations, tapAction } from './taps.js';

/** Why {@link parseMove} gives no action. */
export type MoveCode = RefusalCode | 'unreadable-move' | 'card-not-available' | 'ambiguous-move';

/** The answer of {@link parseMove}. */
export type ParsedMove =
  | { readonly ok: true; readonly action: Action }
  | {
      readonly ok: false;
      /** The stable cause. */
      readonly code: MoveCode;
      /** The cause in words that a player can be shown. */
      readonly message: string;
      /** The legal actions that an ambiguous move could mean. For any other cause it is empty. */
      readonly choices: Action[];
      /** What the message says, as data. */
      readonly details?: Details;
    };

/** What a typed play says. It names a source, a card or both. */
interface Said {
  readonly source: number | undefined;
  readonly card: Face | undefined;
  readonly kind: FoundationKind | undefined;
  /** A place in `SUITS`, or -1. */
  readonly suit: number;
}

/** No move is longer, however it is put. */
const MAX_LENGTH = 200;
/** A fence's first line, a label such as "Move:", a list's number, and punctuation. */
const DRESSING = /```\w*\n|^\W*(?:(?:my )?(?:move|answer|action)\W*:|\d+[.)](?=\s+\S))|[^\p{L}\p{N}\p{So}]/gu;
const FILLERS = /\b(?:i|ll|will|please|play|move|put|the|from|in|its|top|card|next|foundation|pile)\b/g;
const SOURCE = /\b(?:w|waste|(?:r|reserve) ?(\d+))\b|^(\d+)$/;

function readPlay(text: string): Said | null {
  const [, left, right = ''] = /^(.*?) (?:to|on|onto)\b ?(.*)$/.exec(text) ??
    /^(.+) ((?:straight|odd|even|king)\b(?! of).*|[oek])$/.exec(text) ?? [text, text];
  const named = SOURCE.exec(left);
  const source = named ? Number(named[1] ?? named[2] ?? WASTE_SOURCE) : undefined;
  const cardText = left
    .replace(SOURCE, '')
    .trim()
    .replace(/^of\b ?| of$/, '');
  const card = findFace(cardText);
  const isReserve = named?.[1] !== undefined || named?.[2] !== undefined;
  if ((cardText ? !card : !named) || (isReserve && !(source && source in SOURCES))) return null;

  const words = right.split(' ').filter((word) => word !== '' && word !== 'of');
  const isKind = (word: string, kind: string): boolean => [kind, `${kind}s`, kind[0]].includes(word);
  const kind = KINDS.find((each) => words.some((word) => isKind(word, each)));
  const kindAt = kind ? words.findIndex((word) => isKind(word, kind)) : -1;
  const rest = words.filter((_, at) => at !== kindAt);
  const suit = suitIndex(rest.join(' '));
  return rest.length > 0 && suit < 0 ? null : { source, card, kind, suit };
}

function refused(code: MoveCode, message: string, details: Details, choices: Action[] = []): ParsedMove {
  return { ok: false, code, message, choices, details };
}

function checked(game: StateOrView, action: Action): ParsedMove {
  const check = checkAction(game, action);
  return check.ok ? { ok: true, action } : { ...check, choices: [] };
}

function resolve(game: StateOrView, { source: named, card, kind, suit }: Said): ParsedMove {
  // Where both copies of a card can be reached, playing either leaves the same cards.
  const source = named ?? SOURCES.findIndex((_, at) => sameFace(sourceCard(game, at), card as Face));
  const [from, lying] = [SOURCES[source], source < 0 ? null : sourceCard(game, source)];
  if (card && !sameFace(lying, card)) {
    const place =
      source === WASTE_SOURCE
        ? 'on top of the waste'
        : from
          ? `in ${pileName(from)}`
          : 'in a reserve or on top of the waste';
    return refused('card-not-available', `The ${faceName(card)} is not ${place}.`, {
      reason: 'card-not-available',
      card: { ...card },
      ...(from && { pile: from }),
    });
  }
  const fits = destinations(game, from);
  const isOtherSuit = suit >= 0 && SUITS[suit] !== lying?.suit;
  if (lying && (kind || isOtherSuit)) {
    const to: FoundationId = `${kind ?? KINDS[0]}-${SUITS[suit] ?? lying.suit}`;
    return checked(game, moveToFoundation(from, to));
  }
  if (lying && fits.length > 1) {
    const message = `The ${faceName(lying)} fits the ${fits.map(pileName).join(' and the ')}. Say which.`;
    return refused(
      'ambiguous-move',
      message,
      { reason: 'ambiguous-move', card: { ...lying } },
      fits.map((to) => moveToFoundation(from, to)),
    );
  }
  const tap = tapAction(game, from);
  return tap.ok ? tap : { ...tap, choices: [] };
}

/**
 * Reads one move as a person or a language model types it: `deal`, `w`, `r3`, `5h`, `5 of hearts to odd`, the move
 * notation, or a sentence of {@link describeAction}. Markdown and punctuation do no harm. An action that it gives is legal.
 *
 * @example
 * ```ts
 * import { createGame, parseMove } from 'royal-rendezvous';
 *
 * const move = parseMove(createGame({ seed: 1 }), '**3 of diamonds.**');
 * console.log(move.ok ? move.action : move.message);
 * ```
 */
export function parseMove(game: StateOrView, text: string): ParsedMove {
  checkGame(game);
  const clean = cleanText(text, 'invalid-argument');
  const over = gameOver(game);
  if (over) return { ...over, choices: [] };

  const plain = (clean.length > MAX_LENGTH ? '' : clean)
    .toLowerCase()
    .replace(/-+>|=>|→/g, ' to ')
    // A pile's id counts from 0.
    .replace(/\breserve-(\d+)\b/, (_, index) => `r${Number(index) + 1}`)
    .replace(DRESSING, ' ')
    .replace(FILLERS, '')
    .replace(/\s+/g, ' ')
    .trim();
  const action = /^(?:(?:deal|draw)(?: a| one)?(?: stock)?|stock)$/.test(plain) ? deal() : readAction(plain);
  if (action) return checked(game, action);
  const said = readPlay(plain);
  if (said) return resolve(game, said);
  const input = quote(clean);
  return refused('unreadable-move', `Cannot read ${input} as a move. Try deal, w, r3, 5h, or 5h to odd.`, {
    reason: 'unreadable-move',
    input,
  });
}
