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
 * The grammar of an answer to a list of choices: a choice's number, a move, a number with a move, or just a foundation.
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

/** Resolves one parse of an answer to a move. Returns `null` if the parse does not identify one. */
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

  // If the answer has both a number and a move, they must agree. A card named without its pile matches either copy.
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
  // Drop parses in which a bare number is a reserve, since here it is a choice. Accept a foundation alone, such as
  // "king", only if all the choices move the same card.
  const readings = readAnswer(text).filter(({ isBareNumber }) => !isBareNumber);
  const sources = new Set(choices.map((action) => action?.type === 'moveToFoundation' && action.from));
  const pile =
    sources.size === 1 && !sources.has(false) && readings.find((said) => said.kind && !namesMove(said));
  const input = quote(text);
  if (pile) return choiceOf(game, pile, input, choices);
  const [first, ...rest] = readings;
  if (!first || first.isUnlikely) return null;
  // Ignore other parses that name only a foundation, so that `d` means a deal and is not ambiguous with diamonds.
  const rivals = rest.filter((said) => namesMove(said) || said.choice !== undefined);
  const [move, ...others] = [first, ...rivals].map((said) => choiceOf(game, said, input, choices));
  return move && agreedMove(game, [move, ...others.flatMap((other) => (other?.ok ? other : []))], input);
}
