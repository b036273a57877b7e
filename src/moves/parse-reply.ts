import { refusal } from '../base/errors.js';
import { checkLength, cleanText, contains, quote, refuseType } from '../base/input.js';
import type { Action } from '../game/actions.js';
import { gameOver } from '../game/legality.js';
import type { StateOrView } from '../game/state.js';
import { admit } from '../game/validity/admission.js';
import { choiceIn, refuseTwoAnswers } from './choices.js';
import { lastAnswers } from './last-answer.js';
import { moveIn, type ParsedMove, refuseMove } from './parse-move.js';

/** No position has this many legal actions. */
const MAX_CHOICES = 100;

/** How to end a reply, in the form that the model was trying to use. */
const ENDINGS = {
  json: (what: string) => `one whole JSON object whose answer is ${what}`,
  tag: (what: string) => `the answer tag around ${what}`,
  box: (what: string) => `\\boxed{} around ${what}`,
  label: (what: string) => `"Final answer:" and ${what}`,
};

/**
 * Reads the answer that a language model's reply ends with: JSON, an `<answer>` tag, `\boxed{}`, or a label such as
 * `Final answer:`. A reply may also be a move and nothing else. Nothing before the answer is read, and a reply that
 * goes on after it is refused. A refusal's message tells the model what to write.
 *
 * @param text - The reply. A missing one is empty.
 * @param choices - The actions that were offered, numbered from 1. A bare number is then a choice, never a reserve.
 */
export function parseReply(
  game: StateOrView,
  text: string | null | undefined,
  choices?: readonly Action[],
): ParsedMove {
  const admitted = admit(game);
  const reply = cleanText(text ?? '', 'invalid-argument');
  const offered = choices ?? [];
  if (!Array.isArray(offered)) refuseType('choices', 'a list of actions', choices);
  checkLength('choices', offered, MAX_CHOICES);
  const over = gameOver(admitted);
  if (over) return refuseMove(over);

  const { form, answers } = lastAnswers(reply);
  const noAnswer = refusal('no-answer', 'The reply does not end with one clear answer.', {
    input: quote(reply),
  });
  const moves = answers.flatMap(
    (answer) => (offered.length > 0 ? choiceIn(admitted, answer, offered) : moveIn(admitted, answer)) ?? [],
  );
  const isAgreed = moves.every((each) => contains(each, moves[0]));
  const isRead = moves.length > 0 && moves.length === answers.length;
  const move = !isRead ? refuseMove(noAnswer) : isAgreed ? moves[0] : refuseTwoAnswers(moves);
  if (move.ok) return move;
  const what = offered.length > 0 ? `one number from 1 to ${offered.length}` : 'one legal move';
  return {
    ...move,
    message: `${move.message} End your reply with ${ENDINGS[form](what)}, and write nothing after it.`,
  };
}
