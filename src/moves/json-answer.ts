import { isRecord } from '../base/input.js';
import type { Source } from '../base/names.js';
import type { Action } from '../game/actions.js';
import { formatActions } from '../game/notation.js';
import { isFoundation, SOURCES } from '../rules/piles.js';

const ANSWER_KEY = /^(?:final_?)?(?:answer|move|action|choice|option)$/i;
/** Beside the answer, one of these would say more of the move, and perhaps something else. */
const PART_OF_MOVE = /^(?:card|rank|suit|from|to)$/i;
/** A string, which may be cut short; a bracket; or a number or other word of JSON, perhaps cut short too. */
const JSON_TOKEN =
  /\s*(?:("[^"\\]*(?:\\.?[^"\\]*)*"?)(\s*:)?|([[{])|([\]}])|,|-?\d[\d.e+-]*|true|false|null|[a-z]*$)/sy;

/** A value as the text of an answer. An action is written in the notation, and what is no answer is empty. */
function textOf(value: unknown): string {
  if (!isRecord(value)) return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  const { type, from, to } = value;
  const isPlay = type === 'moveToFoundation' && SOURCES.includes(from as Source) && isFoundation(to);
  return isPlay || type === 'deal' ? formatActions([value as Action]) : '';
}

/** An object is an action, or has its answer under a key for one. Its other fields are reasoning. */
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

/** Reads the text's objects from the outside in, so that a part of one that is cut short never passes for a whole. */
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
