import { type Refusal, refusal } from '../base/errors.js';
import { cleanText, quote } from '../base/input.js';
import type { Face, FoundationId, Rank, Source } from '../base/names.js';
import type { MoveCode } from '../base/reasons.js';
import { faceName, rankName, sameFace } from '../cards/card.js';
import { type Action, deal, moveToFoundation } from '../game/actions.js';
import { isRefusal, judge, refuseIfOver } from '../game/legality.js';
import { cardIn, type StateOrView } from '../game/state.js';
import { type Admitted, admit } from '../game/validity/admission.js';
import { pileName, SOURCES } from '../rules/piles.js';
import { RULES } from '../rules/rules.js';
import { fitsOf, tapOn } from '../table/taps.js';
import type { Said } from './grammar-rules.js';
import { readerOf } from './move-grammar.js';

/** The result of {@link parseMove}: a legal action, or a refusal. */
export type ParsedMove =
  | { readonly ok: true; readonly action: Action }
  | (Refusal<MoveCode> & {
      /** The legal actions that an ambiguous move could mean. For any other refusal, the list is empty. */
      readonly choices: Action[];
    });

export function refuseMove(refused: Refusal<MoveCode>, choices: Action[] = []): ParsedMove {
  return { ...refused, choices };
}

export function checkedMove(game: Admitted, action: Action): ParsedMove {
  const ruling = judge(game, action);
  return isRefusal(ruling) ? refuseMove(ruling) : { ok: true, action };
}

/**
 * Lists the legal actions that a typed move could mean: one if the move was accepted, the candidates if it was refused
 * as ambiguous, and none for any other refusal.
 */
export function meaningsOf(move: ParsedMove): Action[] {
  return move.ok ? [move.action] : move.choices;
}

/** Like `Said`, but with one source pile, `from`, in place of the list of possible sources. */
type NamedPlay = Omit<Said, 'sources'> & { readonly from?: Source | undefined };

/** The foundations that match the kind, the suit and the top card that the text gave for the target. */
export function foundationsNamed(game: Admitted, { kind, suit, onto }: Said): FoundationId[] {
  return RULES[game.rules].foundations
    .filter((foundation) => (kind ?? foundation.kind) === foundation.kind)
    .filter((foundation) => (suit ?? foundation.suit) === foundation.suit)
    .filter((foundation) => !onto || sameFace(game.foundations[foundation.id].at(-1), onto))
    .map((foundation) => foundation.id);
}

/**
 * Finds the piles that a typed move could be played from. The result depends on what the text named:
 *
 * - Only a pile: that pile.
 * - A pile, and a card or a rank: that pile, if its top card matches.
 * - Only a card or a rank: every source pile whose top card matches. If two piles show the same rank and suit, only the
 *   first is listed.
 */
function sourcesNamed(game: Admitted, { from, card, rank }: NamedPlay): Source[] {
  if (from && !card && !rank) return [from];
  const sources = from ? [from] : SOURCES;
  const cards = sources.map((source) => cardIn(game, source));
  return sources.filter((_, at) => {
    const lying = cards[at];
    const isNamed = card ? sameFace(lying, card) : lying?.rank === rank;
    return lying && isNamed && cards.findIndex((other) => sameFace(other, lying)) === at;
  });
}

function refuseUnavailable({ from, card, rank }: NamedPlay): ParsedMove {
  const anywhere = 'in a reserve or on top of the waste';
  const place = from === 'waste' ? 'on top of the waste' : from ? `in ${pileName(from)}` : anywhere;
  const pile = from && { pile: from };
  if (card) {
    const message = `The ${faceName(card)} is not ${place}.`;
    return refuseMove(refusal('card-not-available', message, { card: { ...card }, ...pile }));
  }
  const message = `There is no ${rankName(rank as Rank)} ${place}.`;
  return refuseMove(refusal('rank-not-available', message, { rank: rank as Rank, ...pile }));
}

function playFrom(game: Admitted, from: Source, target: Said): ParsedMove {
  const card = cardIn(game, from);
  const named = foundationsNamed(game, target);
  const fits = fitsOf(game, from).filter((to) => named.includes(to));
  if (fits.length === 1) return { ok: true, action: moveToFoundation(from, fits[0]) };
  if (card && fits.length > 1) {
    const message = `The ${faceName(card)} fits the ${fits.map(pileName).join(' and the ')}. Say which.`;
    const choices = fits.map((to) => moveToFoundation(from, to));
    return refuseMove(refusal('ambiguous-move', message, { card: { ...card } }), choices);
  }

  // The card fits none of the named foundations. The rest of this function finds the most useful refusal.
  const { kind, suit = card?.suit, onto } = target;
  if (card && onto) {
    if (named.length > 0) return checkedMove(game, moveToFoundation(from, named[0]));
    return refuseMove(
      refusal('card-not-on-top', `No foundation shows the ${faceName(onto)}.`, { card: { ...onto } }),
    );
  }
  if (card && suit && (kind || suit !== card.suit))
    return checkedMove(game, moveToFoundation(from, `${kind ?? 'straight'}-${suit}`));
  const tap = tapOn(game, from);
  return tap.ok ? tap : refuseMove(tap);
}

function resolve(game: Admitted, play: NamedPlay): ParsedMove {
  const sources = sourcesNamed(game, play);
  if (sources.length === 0) return refuseUnavailable(play);
  const moves = sources.map((from) => playFrom(game, from, play));
  const possible = moves.filter((move) => meaningsOf(move).length > 0);
  if (possible.length <= 1) return possible[0] ?? moves[0];

  const cards = sources
    .filter((_, at) => possible.includes(moves[at]))
    .map((from) => ({ ...(cardIn(game, from) as Face) }));
  const message = `That could be the ${cards.map(faceName).join(' or the ')}. Say which.`;
  return refuseMove(refusal('ambiguous-rank', message, { cards }), possible.flatMap(meaningsOf));
}

function refuseTwoReadings(game: Admitted, input: string, [first, second]: readonly NamedPlay[]): ParsedMove {
  const pile = first.from as Source;
  const choices = [first, second].flatMap((play) => meaningsOf(resolve(game, play)));
  const either = (other: string): string =>
    `${input} could be either ${pileName(pile)} or ${other}. Say which.`;
  const { from: otherPile, rank } = second as { from?: Source; rank: Rank };
  const refused = otherPile
    ? refusal('ambiguous-reserve', either(pileName(otherPile)), { input, pile, otherPile })
    : refusal('reserve-or-rank', either(`the ${rankName(rank)}`), { input, pile, rank });
  return refuseMove(refused, choices);
}

/** Resolves one parse to a legal action in this game, or to a refusal. `input` is the quoted text, for messages. */
export function moveOf(game: Admitted, said: Said, input: string): ParsedMove {
  if (said.isDeal) return checkedMove(game, deal());
  const readings: NamedPlay[] = said.sources?.map((from) => ({ ...said, from })) ?? [said];
  // "Card 4" normally means reserve 4. If a Four is in a reserve or on top of the waste, the text could also mean that
  // Four, so it is refused as ambiguous.
  const asRank = said.otherRank && { ...said, rank: said.otherRank };
  if (asRank && sourcesNamed(game, asRank).length > 0) readings.push(asRank);
  return readings.length === 1 ? resolve(game, readings[0]) : refuseTwoReadings(game, input, readings);
}

/**
 * Chooses the move for a text that may have several parses. The list has one result for each parse, best first.
 *
 * Returns the first result, unless it is a legal move and another parse gives a different legal move. The text is then
 * refused as ambiguous. Two plays count as the same move if they put the same rank and suit on the same foundation.
 */
export function agreedMove(
  game: Admitted,
  [move, ...others]: readonly ParsedMove[],
  input: string,
): ParsedMove {
  if (!move.ok) return move;
  const effectOf = (action: Action): string =>
    action.type === 'deal' ? 'deal' : `${faceName(cardIn(game, action.from) as Face)} ${action.to}`;
  const choices = [move, ...others]
    .flatMap(meaningsOf)
    .filter((action, at, all) => all.map(effectOf).indexOf(effectOf(action)) === at);
  if (choices.length === 1) return move;
  const message = `${input} could mean more than one move. Say which.`;
  return refuseMove(refusal('two-readings', message, { input }), choices);
}

const readMove = /* @__PURE__ */ readerOf(({ move }) => move);

/**
 * Parses text from `cleanText` as a move in this game. Returns `null` if the text does not match the grammar, or if all
 * its parses are marked as unlikely.
 */
export function moveIn(game: Admitted, text: string): ParsedMove | null {
  const [readings, input] = [readMove(text), quote(text)];
  if (readings.every(({ isUnlikely }) => isUnlikely)) return null;
  const moves = readings.map((said) => moveOf(game, said, input));
  return agreedMove(game, moves, input);
}

/**
 * Reads one move as a person would type it, such as `deal`, `w` (play the waste's top card), `r3` (play reserve 3),
 * `5h` or `5 of hearts to odd`. It also reads the short move notation, such as `r3oH`, and the sentences that
 * {@link describeAction} writes.
 *
 * It returns either a legal action or a refusal. Text that is unreadable, ambiguous or an illegal move is refused.
 */
export function parseMove(game: StateOrView, text: string): ParsedMove {
  const admitted = admit(game);
  const clean = cleanText(text, 'invalid-argument');
  const over = refuseIfOver(admitted);
  if (over) return refuseMove(over);

  const input = quote(clean);
  const message = `Cannot read ${input} as a move. Try deal, w, r3, 5h, or 5h to odd.`;
  return moveIn(admitted, clean) ?? refuseMove(refusal('unreadable-move', message, { input }));
}
