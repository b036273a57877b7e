import { isRecord } from '../base/input.js';
import type { Source } from '../base/names.js';
import { formatActions } from '../game/notation.js';
import { isFoundation, SOURCES } from '../rules/piles.js';

// Finds the places where a reply states its answer. Nothing here reads a move.

/** A statement whose answer cannot be made out, such as JSON that is cut short. No grammar reads this. */
const ILLEGIBLE = '?';
/** Stands in for a statement that has been taken out, so that it is not found again by its label. */
const TAKEN = '\ufffc';

const REASONING_TAG = /<(\/?)(?:think|thinking|thought|reasoning|analysis|scratchpad)>/i;
const ANSWER_TAG = /<(answer|final_answer|final|move|action|choice)>([^<]*)<\/\1>/gi;
const BOXED = /\\boxed\{((?:[^{}]|\{[^{}]{0,200}\}){0,200})\}/g;
const LATEX = /\\(?:text|textbf|texttt|mathrm|mathbf)\{([^{}]*)\}/g;
const ANSWER_KEY = /^(?:final_?)?(?:answer|move|action|choice|option)$/i;
/** A label opens a line or a sentence, and has its answer on the same line or on the next. */
const LABEL =
  /(?:^|[.!?] )[ #>*_]{0,9}(?:(?:so|therefore|thus),? )?(?:(?:my|the) )?(final |best |chosen )?(?:answer|move|action|choice|decision)[*_]{0,3}(?: is\b:?| ?:)[*_\s]{0,99}(?:```[a-z]*\n)?(.*)/gim;

/** Words that take back, or put in doubt, a move that stands near them. */
export const DOUBT =
  /\b(?:no|not|never|cannot|avoid|instead|actually|maybe|perhaps|could|might|or|but|however|rather|unless|except|wrong|bad|mistake|illegal)\b|n['’]t\b/i;
/** How far back a clause is looked at. */
const CLAUSE_LENGTH = 100;

/** The reply without what its tags mark as reasoning. Some models leave out the opening tag, and some are cut off. */
export function withoutReasoning(reply: string): string {
  const [first, ...parts] = reply.split(REASONING_TAG);
  let kept = parts[0] === '/' ? '' : first;
  for (let at = 0, depth = 0; at < parts.length; at += 2) {
    depth = Math.max(0, depth + (parts[at] === '/' ? -1 : 1));
    if (depth === 0) kept += `\n${parts[at + 1]}`;
  }
  return kept.trim();
}

function answersInValue(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  if (!isRecord(value)) return [ILLEGIBLE];
  const { type, from, to } = value;
  if (type === 'deal') return ['deal'];
  const isPlay = type === 'moveToFoundation' && SOURCES.includes(from as Source) && isFoundation(to);
  return [isPlay ? formatActions([{ type, from: from as Source, to }]) : ILLEGIBLE];
}

/** An object is an action, or has its answer under a key for one. Its other fields are reasoning. */
function answersInJson(json: string): string[] {
  let object: Record<string, unknown>;
  try {
    object = JSON.parse(json);
  } catch {
    return [ILLEGIBLE];
  }
  const keys = Object.keys(object).filter((key) => ANSWER_KEY.test(key));
  const isAction = object.type === 'deal' || object.type === 'moveToFoundation';
  return [...keys.map((key) => object[key]), ...(isAction ? [object] : [])].flatMap(answersInValue);
}

/** Where the JSON object that starts here ends, and whether one of its own keys comes twice. */
function scanObject(text: string, start: number): { end: number; hasRepeatedKey: boolean } {
  const token = /("[^"\\]*(?:\\.[^"\\]*)*"?)(\s*:)?|[{}]/gs;
  token.lastIndex = start;
  const keys: string[] = [];
  let depth = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (match[2] && depth === 1) keys.push(match[1]);
    if (match[0] === '{') depth++;
    if (match[0] === '}' && --depth === 0) break;
  }
  return { end: token.lastIndex || text.length, hasRepeatedKey: new Set(keys).size < keys.length };
}

/** Whether the clause that leads up to this place puts what follows in doubt, as "I will not play" does. */
function isDoubted(text: string, place: number): boolean {
  const before = text.slice(Math.max(0, place - CLAUSE_LENGTH), place);
  return DOUBT.test(before.split(/[.,;!?\n]/).at(-1) as string);
}

/** Every answer that a reply states: as JSON, in a tag, in a box or after a label. */
export function statedAnswers(reply: string): string[] {
  const answers: string[] = [];
  const take = (text: string, place: number, found: string[]): string => {
    const isStated = found.length > 0 && !isDoubted(text, place);
    if (isStated && !found[0].includes(TAKEN)) answers.push(...found);
    return isStated ? TAKEN : ILLEGIBLE;
  };

  let rest = '';
  let done = 0;
  for (const { index } of reply.matchAll(/\{\s*"/g)) {
    if (index < done) continue;
    const { end, hasRepeatedKey } = scanObject(reply, index);
    const found = hasRepeatedKey ? [ILLEGIBLE] : answersInJson(reply.slice(index, end));
    rest += reply.slice(done, index) + take(reply, index, found);
    done = end;
  }
  rest = (rest + reply.slice(done))
    .replace(BOXED, (_, inner, place, text) => take(text, place, [inner.replace(LATEX, '$1')]))
    .replace(ANSWER_TAG, (_, _name, inner, place, text) => take(text, place, [inner]));

  // A plain "Move:" on the way to a final answer is part of the reasoning.
  const labels = [...rest.matchAll(LABEL)].map(({ index, 1: adjective, 2: answer }) => ({
    index,
    answer,
    isFinal: /final/i.test(adjective ?? ''),
  }));
  const lastFinal = labels.reduce(
    (last, { index, isFinal }) => (isFinal ? Math.max(last, index) : last),
    rest.lastIndexOf(TAKEN),
  );
  const binding = labels.filter(
    ({ index, answer, isFinal }) => (isFinal || index > lastFinal) && !answer.includes(TAKEN),
  );
  return [...answers, ...binding.map(({ answer }) => answer)];
}
