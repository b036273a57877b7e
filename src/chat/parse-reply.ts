import { refusal } from '../base/errors.js';
import { checkLength, cleanText, quote, refuseType } from '../base/input.js';
import { type Action, sameAction } from '../game/actions.js';
import { admit } from '../game/gate.js';
import { gameOver } from '../game/legality.js';
import type { StateOrView } from '../game/state.js';
import { type ParsedMove, refuseMove } from '../table/parse-move.js';
import { AnswerReader, isUnreadable, refuseTwoAnswers } from './answer.js';
import { DOUBT, statedAnswers, withoutReasoning } from './statements.js';

/** No position has this many legal actions. */
const MAX_CHOICES = 100;
/** A reply that states more different answers than this has no single one, and they are not all read. */
const MAX_ANSWERS = 20;

/** A move on the last line, by itself, is an answer too. It is none if it ends a list, or follows "Do not play:". */
function lastLineAnswer(reply: string, reader: AnswerReader): ParsedMove | null {
  const lines = reply.split('\n').filter((line) => !/^\s*(?:```[a-z]*\s*)?$/.test(line));
  if (lines.length < 2) return null;
  const [before, last] = lines.slice(-2).map((line) => line.trim());
  const isListed = /^(?:[-+*•] |\d+[.)] )/.test(before) && /^(?:[-+*•] |\d+[.)] )/.test(last);
  const isDoubted = !/[.!]$/.test(before) && DOUBT.test(before);
  if (isListed || isDoubted || last.endsWith('?')) return null;
  const move = reader.read(last);
  const hasRival = lines.slice(-MAX_ANSWERS, -1).some((line) => {
    const other = reader.read(line);
    return !isUnreadable(other) && !isSameMove(move, other);
  });
  return isUnreadable(move) || hasRival ? null : move;
}

function isSameMove(one: ParsedMove, other: ParsedMove): boolean {
  return one.ok
    ? other.ok && sameAction(one.action, other.action)
    : !other.ok && one.message === other.message;
}

/**
 * Finds the one move that a language model's reply states: the whole reply, an `<answer>` tag, `\boxed{}`, JSON, a
 * label such as `Final answer:`, or a last line by itself. A stated answer is final, and reasoning is never searched
 * for a better one. A refusal's message can be sent back to the model.
 *
 * @param choices - The actions that were offered, numbered from 1. A bare number is then a choice, never a reserve.
 *
 * @example
 * ```ts
 * import { createGame, legalActions } from 'royal-rendezvous';
 * import { parseReply } from 'royal-rendezvous/bots';
 *
 * const game = createGame({ seed: 1 });
 * const move = parseReply(game, 'A King is tempting, but I will wait.\nFinal answer: 1', legalActions(game));
 * console.log(move.ok ? move.action : move.message); // { type: 'deal' }
 * ```
 */
export function parseReply(game: StateOrView, text: string, choices?: readonly Action[]): ParsedMove {
  const admitted = admit(game);
  const reply = withoutReasoning(cleanText(text, 'invalid-argument'));
  const offered = choices ?? [];
  if (!Array.isArray(offered)) refuseType('choices', 'a list of actions', choices);
  checkLength('choices', offered, MAX_CHOICES);
  const over = gameOver(admitted);
  if (over) return { ...over, choices: [] };

  const reader = new AnswerReader(admitted, offered);
  const stated = [...new Set(statedAnswers(reply))];
  if (stated.length > MAX_ANSWERS) return refuseTwoAnswers([]);
  if (stated.length > 0) {
    const moves = stated.map((answer) => reader.read(answer));
    return moves.every((move) => isSameMove(move, moves[0])) ? moves[0] : refuseTwoAnswers(moves);
  }

  const whole = reader.read(reply.replace(/^```[a-z]*\n(?=\s*[^\s`])(.*)```$/s, '$1'));
  if (!isUnreadable(whole)) return whole;
  const form = offered.length > 0 ? 'the number of your choice' : 'your move';
  return (
    lastLineAnswer(reply, reader) ??
    refuseMove(
      refusal(
        'no-answer',
        `The reply states no single move. Give exactly one move: end with "Final answer:" and ${form}.`,
        { input: quote(reply) },
      ),
    )
  );
}
