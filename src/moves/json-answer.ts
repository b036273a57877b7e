// Finds JSON objects in a language model's reply, and extracts the answer from them.

import { isRecord } from '../base/input.js';
import type { Source } from '../base/names.js';
import type { Action } from '../game/actions.js';
import { formatActions } from '../game/notation.js';
import { isFoundation, SOURCES } from '../rules/piles.js';

const ANSWER_KEY = /^(?:final_?)?(?:answer|move|action|choice|option)$/i;
/**
 * Keys that describe part of a move. An object such as `{"answer": 2, "card": "5H"}` is rejected, because the card
 * might contradict the answer.
 */
const PART_OF_MOVE = /^(?:card|rank|suit|from|to)$/i;
/**
 * Matches one JSON token: a string, a bracket, a comma, a number or a keyword. It also matches a truncated last token.
 */
const JSON_TOKEN =
  /\s*(?:("[^"\\]*(?:\\.?[^"\\]*)*"?)(\s*:)?|([[{])|([\]}])|,|-?\d[\d.e+-]*|true|false|null|[a-z]*$)/sy;

/**
 * Converts a JSON value to the text of an answer. A string or a number is used as it is, and an action object is
 * written in the move notation. Anything else gives the empty string.
 */
function textOf(value: unknown): string {
  if (!isRecord(value)) return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  const { type, from, to } = value;
  const isPlay = type === 'moveToFoundation' && SOURCES.includes(from as Source) && isFoundation(to);
  return isPlay || type === 'deal' ? formatActions([value as Action]) : '';
}

/** The answers in a JSON object: the values of keys such as `answer`, or the object itself if it is an action. */
function answersIn(json: string): string[] {
  try {
    const object = JSON.parse(json);
    const keyed = Object.keys(object).filter((key) => ANSWER_KEY.test(key));
    if (!textOf(object) && Object.keys(object).some((key) => PART_OF_MOVE.test(key))) return [];
    return [...keyed.map((key) => textOf(object[key])), ...(textOf(object) ? [textOf(object)] : [])];
  } catch {
    return [];
  }
}

/**
 * Finds the outermost JSON objects in a text. In each result, `end` is the offset just after the object, and `read`
 * returns the answers in the object.
 *
 * A nested object is never listed, even if the object around it is truncated.
 */
export function jsonObjects(text: string): { end: number; read: () => string[] }[] {
  const token = new RegExp(JSON_TOKEN);
  const objects: { end: number; read: () => string[] }[] = [];
  for (const { index } of text.matchAll(/(?:\[\s*)?\{\s*"/g)) {
    if (index < (objects.at(-1)?.end ?? 0)) continue;
    const keys: string[] = [];
    let [end, depth] = [index, 0];
    token.lastIndex = index;
    do {
      const [whole, string, colon, opening, closing] = token.exec(text) ?? [];
      if (!whole) break;
      if (colon && depth === 1) keys.push(string);
      depth += Number(Boolean(opening)) - Number(Boolean(closing));
      end = token.lastIndex;
    } while (depth > 0);
    const hasRepeatedKey = new Set(keys).size < keys.length;
    objects.push({ end, read: () => (hasRepeatedKey ? [] : answersIn(text.slice(index, end))) });
  }
  return objects;
}
