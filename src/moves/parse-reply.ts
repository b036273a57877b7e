import { refusal } from '../base/errors.js';
import { checkLength, cleanText, contains, failType, quote } from '../base/input.js';
import type { Action } from '../game/actions.js';
import { refuseIfOver } from '../game/legality.js';
import type { StateOrView } from '../game/state.js';
import { admit } from '../game/validity/admission.js';
import { choiceIn, refuseTwoAnswers } from './choices.js';
import { lastAnswers } from './last-answer.js';
import { moveIn, type ParsedMove, refuseMove } from './parse-move.js';

/** The maximum number of `choices` that `parseReply` accepts. No position has this many legal actions. */
const MAX_CHOICES = 100;

/**
 * The phrases that complete "End your reply with ..." in the message of a refusal. The key is the form of answer that
 * the model tried to use. `what` describes a valid answer, such as "one legal move".
 */
const ENDINGS = {
  json: (what: string) => `one whole JSON object whose answer is ${what}`,
  tag: (what: string) => `the answer tag around ${what}`,
  box: (what: string) => `\\boxed{} around ${what}`,
  label: (what: string) => `"Final answer:" and ${what}`,
};

/**
 * Reads the move at the end of a language model's reply. The move may be in JSON, in an `<answer>` tag, in `\boxed{}`,
 * or after a label such as `Final answer:`. It may also be the whole reply.
 *
 * Text before the answer is ignored, and text after it causes a refusal. A refusal's message tells the model how to
 * reply.
 *
 * @param text - The reply. `null` and `undefined` count as an empty reply.
 * @param choices - The actions that were offered, numbered from 1. A bare number then means a choice, not a reserve.
 */
export function parseReply(
  game: StateOrView,
  text: string | null | undefined,
  choices?: readonly Action[],
): ParsedMove {
  const admitted = admit(game);
  const reply = cleanText(text ?? '', 'invalid-argument');
  const offered = choices ?? [];
  if (!Array.isArray(offered)) failType('choices', 'a list of actions', choices);
  checkLength('choices', offered, MAX_CHOICES);
  const over = refuseIfOver(admitted);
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
