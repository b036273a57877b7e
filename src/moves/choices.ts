// Reads a language model's answer when it was offered a numbered list of actions to choose from.

import { refusal } from '../base/errors.js';
import { quote } from '../base/input.js';
import { type Action, sameAction } from '../game/actions.js';
import type { Admitted } from '../game/validity/admission.js';
import { capture, inOrder, oneOf, optional, type Said } from './grammar-rules.js';
import { fillers, part } from './move-formatting.js';
import { readerOf } from './move-grammar.js';
import {
  agreedMove,
  checkedMove,
  foundationsNamed,
  meaningsOf,
  moveOf,
  type ParsedMove,
  refuseMove,
} from './parse-move.js';

/**
 * Parses an answer to a numbered list of choices, and returns all its parses. An answer can be:
 *
 * - The number of a choice, such as `2`.
 * - A move, such as `5h to odd`.
 * - Both a number and a move.
 * - Only a foundation, such as `odd hearts`.
 */
const readAnswer = /* @__PURE__ */ readerOf(({ move, place }) => {
  const number = capture('number', ([digits]) => ({ choice: Number(digits) }));
  const choice = inOrder(fillers('beforeChoice'), part(optional('hash'), number));
  const words = inOrder(fillers('beforeChoice', 'opening'), move);
  return oneOf(
    choice,
    words,
    inOrder(choice, words),
    inOrder(move, choice),
    inOrder(optional(part('to')), place),
  );
});

export function refuseTwoAnswers(moves: readonly ParsedMove[]): ParsedMove {
  return refuseMove(
    refusal('two-answers', 'The reply gives more than one answer.'),
    moves.flatMap(meaningsOf),
  );
}

function numbered(game: Admitted, number: number, choices: readonly Action[]): ParsedMove {
  if (number - 1 in choices) return checkedMove(game, choices[number - 1]);
  const input = quote(String(number));
  const message = `${input} is not one of the choices.`;
  return refuseMove(refusal('no-such-choice', message, { input, least: 1, most: choices.length }));
}

const namesMove = (said: Said): boolean => Boolean(said.isDeal ?? said.sources ?? said.card ?? said.rank);

/**
 * Converts one parse of an answer to a legal action or a refusal.
 *
 * If the parse names only a foundation, it means the choice that plays a card to that foundation. Returns `null` unless
 * there is exactly one such choice.
 */
function choiceOf(game: Admitted, said: Said, input: string, choices: readonly Action[]): ParsedMove | null {
  const moves = [said.listed, said.choice].flatMap((each) =>
    each === undefined ? [] : numbered(game, each, choices),
  );
  if (namesMove(said)) moves.push(moveOf(game, said, input));
  else if (said.choice === undefined) {
    const meant = choices.filter(
      (action) => action?.type === 'moveToFoundation' && foundationsNamed(game, said).includes(action.to),
    );
    if (meant.length !== 1) return null;
    moves.push(checkedMove(game, meant[0]));
  }

  // If the answer has both a choice's number and a move, as in `2. 5h to odd`, the two must mean the same action. But
  // two piles can each show a 5 of hearts. So if the move does not name its source pile, only the target foundations
  // are compared.
  const [first, ...others] = moves;
  if (!first.ok) return first;
  const chosen = first.action;
  const isEitherCopy = namesMove(said) && !said.sources;
  const fits = (action: Action): boolean =>
    sameAction(chosen, action) ||
    (isEitherCopy && 'to' in action && 'to' in chosen && action.to === chosen.to);
  return others.every((other) => meaningsOf(other).some(fits)) ? first : refuseTwoAnswers(moves);
}

/** Reads an answer to a list of choices. Returns `null` if the text cannot be read. */
export function choiceIn(game: Admitted, text: string, choices: readonly Action[]): ParsedMove | null {
  // In an answer to a list, a number alone is the number of a choice. So drop the parses that read such a number as a
  // reserve or a rank.
  //
  // The word "king" can name a card or a kind of foundation. If every choice plays a card from the same pile, the
  // choices differ only in their foundation. So a parse that names only a foundation is then preferred.
  const readings = readAnswer(text).filter(({ isBareNumber }) => !isBareNumber);
  const sources = new Set(choices.map((action) => action?.type === 'moveToFoundation' && action.from));
  const pile =
    sources.size === 1 && !sources.has(false) && readings.find((said) => said.kind && !namesMove(said));
  const input = quote(text);
  if (pile) return choiceOf(game, pile, input, choices);
  const [first, ...rest] = readings;
  if (!first || first.isUnlikely) return null;
  // Check whether the other parses make the best parse ambiguous. Skip the parses that name only a foundation.
  // Otherwise `d`, which means "deal", could be refused because it is also the letter for diamonds.
  const rivals = rest.filter((said) => namesMove(said) || said.choice !== undefined);
  const [move, ...others] = [first, ...rivals].map((said) => choiceOf(game, said, input, choices));
  return move && agreedMove(game, [move, ...others.flatMap((other) => (other?.ok ? other : []))], input);
}
