import { refusal } from '../base/errors.js';
import { quote } from '../base/input.js';
import { type Action, sameAction } from '../game/actions.js';
import type { Admitted } from '../game/gate.js';
import { formatActions } from '../game/notation.js';
import { readLoneTarget, readMove } from '../table/move-grammar.js';
import {
  checkedMove,
  foundationsNamed,
  meaningsOf,
  type ParsedMove,
  parseMove,
  refuseMove,
} from '../table/parse-move.js';
import { DOUBT } from './statements.js';

/** An answer is a move and a short reason at most. Anything longer is reasoning. */
const MAX_LENGTH = 1000;

/** A mention of the bot, and words that only say that a choice follows. */
const PREAMBLE = /^(?:<?@[\w.-]+>?[,:]?\s+)*(?:(?:i(?:['’]ll| will)? )?(?:choose|pick|select|go with) )?/i;
/** What may stand before a choice's number, the number, and what follows it. */
const NUMBERED =
  /^(?:[*_`"'“([#\s]|(?:i(?:['’]ll| will)? )?play |option|choice|number|move|answer|action)*(\d+)(?![\d\p{L}]|[.,]\d)([*_`"'”)\].:!]*(?: \p{Pd} )?)(.*)$/isu;
/** A choice's number after its move. */
const NUMBER_LAST = /^(.+)\((?:option |choice |#)?(\d+)\)\.?$/is;
/** Where a reason may start: in a new sentence, or after "because". */
const REASON = /(?<=[.!][*_`]*)\s+(?=(?:that|this|it|the|nothing)\b)|,? (?=(?:because|since)\b)/i;
const MOVE_IN_PROSE =
  /\b(?:(?:w|r\d+)[soek][cshd]|(?:option|choice) \d+)\b|(?:^|[.!,;:] |\b(?:i|ll|will|to|then|should) )(?:deal|play)\b/i;

export const isUnreadable = (move: ParsedMove): boolean =>
  !move.ok && move.details.reason === 'unreadable-move';

export function refuseTwoAnswers(moves: readonly ParsedMove[]): ParsedMove {
  const choices = moves
    .flatMap(meaningsOf)
    .filter((action, at, all) => all.findIndex((other) => sameAction(action, other)) === at);
  const named =
    choices.length > 1 ? `: ${choices.map((action) => formatActions([action])).join(' and ')}` : '';
  return refuseMove(
    refusal('two-answers', `The reply gives more than one answer${named}. Give exactly one move.`),
    choices,
  );
}

/** Reads the answers to one question: what to play in this game, perhaps from a numbered list. */
export class AnswerReader {
  private readonly game: Admitted;
  private readonly choices: readonly Action[];

  constructor(game: Admitted, choices: readonly Action[]) {
    this.game = game;
    this.choices = choices;
  }

  /** An answer may be followed by a reason, as a hint is, if that neither doubts it nor names another move. */
  read(answer: string): ParsedMove {
    if (answer.length > MAX_LENGTH) return parseMove(this.game, answer);
    const text = answer.trim().replace(PREAMBLE, '');
    const whole = this.readAlone(text);
    const reasonStart = text.search(REASON);
    if (!isUnreadable(whole) || reasonStart < 0) return whole;
    const reason = text.slice(reasonStart).trim();
    return DOUBT.test(reason) || MOVE_IN_PROSE.test(reason)
      ? whole
      : this.readAlone(text.slice(0, reasonStart));
  }

  private readAlone(text: string): ParsedMove {
    const { game, choices } = this;
    if (choices.length === 0) return parseMove(game, text);

    const [, before, lastNumber] = NUMBER_LAST.exec(text) ?? [];
    if (lastNumber && !isUnreadable(parseMove(game, before))) return this.readBoth(lastNumber, before);
    const [, number, mark, rest = ''] = NUMBERED.exec(text) ?? [];
    if (number && rest.trim() === '') return this.readNumber(number);
    // The 4 of "4 of clubs" is no choice.
    const said = readMove(text);
    const isMoveByItself = said === 'deal' || said.length > 0;
    if (number && (/[.:)\]\p{Pd}]/u.test(mark) || !isMoveByItself)) return this.readBoth(number, rest);
    if (said !== 'deal' && said[0]?.isBareNumber) return this.refuseNumber(text);
    return this.readWords(text);
  }

  /** The choices settle a move that is ambiguous by itself, and give a meaning to a lone word such as "even". */
  private readWords(text: string): ParsedMove {
    const { game, choices } = this;
    const move = parseMove(game, text);
    const plays = choices.flatMap((action) => (action?.type === 'moveToFoundation' ? action : []));
    const isOneCard = plays.length === choices.length && plays.every(({ from }) => from === plays[0].from);
    // A lone `d` is a deal, not a suit. A lone "king" is a pile only when the question is where one card goes.
    const isDeal = move.ok && move.action.type === 'deal';
    const target = !isDeal && (isOneCard || isUnreadable(move)) ? readLoneTarget(text) : null;
    const isNarrowing = target && (target.kind || target.suit || target.onto);
    const meant = isNarrowing
      ? plays.filter(({ to }) => foundationsNamed(game, target).includes(to))
      : plays.filter(
          (play) =>
            !move.ok &&
            move.details.reason === 'ambiguous-move' &&
            move.choices.some((each) => sameAction(each, play)),
        );
    return meant.length === 1 ? checkedMove(game, meant[0]) : move;
  }

  private readNumber(digits: string): ParsedMove {
    const index = Number(digits) - 1;
    return index in this.choices ? checkedMove(this.game, this.choices[index]) : this.refuseNumber(digits);
  }

  private refuseNumber(text: string): ParsedMove {
    const [input, most] = [quote(text), this.choices.length];
    const message = `${input} is not one of the choices. Give a number from 1 to ${most}, or name the move.`;
    return refuseMove(refusal('no-such-choice', message, { input, least: 1, most }));
  }

  /** A number with words beside it. Both must name the same move. */
  private readBoth(digits: string, words: string): ParsedMove {
    const chosen = this.readNumber(digits);
    const said = readMove(words.trim());
    const isNumber = said !== 'deal' && said[0]?.isBareNumber;
    const named = isNumber ? this.readAlone(words.trim()) : this.readWords(words.trim());
    if (isUnreadable(named)) return named;
    if (!chosen.ok) return chosen;
    const { action } = chosen;
    // Words that name no source fit either copy of their card.
    const isEitherCopy = (other: Action): boolean =>
      said !== 'deal' &&
      !said[0]?.from &&
      action.type !== 'deal' &&
      other.type !== 'deal' &&
      action.to === other.to;
    const agrees = meaningsOf(named).some((other) => sameAction(action, other) || isEitherCopy(other));
    return agrees ? chosen : refuseTwoAnswers([chosen, named]);
  }
}
