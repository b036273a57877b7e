import { jsonObjects } from './json-answer.js';

// Finds the answer in a language model's reply. The answer must be the last thing in the reply. This file only extracts
// the answer's text, and other files parse it as a move.

/**
 * Matches a tag that opens or closes a model's reasoning, such as `<think>`, `</mm:think>` or `<|channel|>analysis`.
 */
const REASONING_TAG =
  /([<◁][|/\w:]{0,20}?(?:think|thought|reason|analysis|reflection|scratchpad)[^<>▷\n]{0,40}[>▷]|\[\/?think\]|<\|channel\|>(?:analysis|final))/i;
const CLOSING_TAG = /^.\|?(?:\/|end_)|final$/i;
const CONTROL_TOKEN = /<\|[^<>\s]{1,40}\|>|<\/?(?:s|eos|end_of_turn)>/gi;

/**
 * Matches one character that can be stripped from around an answer: white space, punctuation or an emoji. It excludes
 * characters that affect the meaning: suit symbols, playing cards, the question mark, and emoji that mean "no".
 */
const MARK = String.raw`(?![?♣♠♥♦❤🂡-🃞❌❎✖🚫⛔👎])[\s\p{P}\p{Me}\p{Extended_Pictographic}\p{Emoji_Modifier}$\x60]`;
const UP_TO_LAST_MARKS = new RegExp(`^.*(?!${MARK}).`, 'su');
/**
 * Matches the characters to strip from the start of an answer: any `MARK` characters, and an opening Markdown code
 * fence. The match stops at a dash, full stop, colon or semicolon, because these can be part of the meaning. For
 * example, `-1` and `.5` must not become `1` and `5`.
 */
const FIRST_MARKS = new RegExp(String.raw`^(?:\x60{3}[a-z]+\n|(?![\p{Pd}.:;])${MARK})*`, 'u');

/** If a reply's last line has more answers than this, the reply is rejected unread. This limits the parsing time. */
const MAX_ANSWERS = 20;
const MENTIONS = /^(?:<?@[\w.-]+>?[,:]?\s+)+/;
const ANSWER_TAG = /<(answer|final_answer|final|move|action|choice)>([^<]*)<\/\1>/gi;
const BOX = /\\boxed\{((?:[^{}]|\{[^{}]{0,200}\}){0,200})\}/g;
const LATEX_COMMAND = /\\(?:text|math)[a-z]*/g;
const LINE_START = String.raw`^(?:(?![\n\p{Pd}])(?:${MARK}|>)){0,9}`;
/**
 * Matches "answer", "the answer" or "my final answer", but not a phrase such as "wrong answer" or "alternative answer".
 */
const PLAIN_ANSWER = String.raw`(?:\b(?:the|my)[*_ ]{1,9}|(?<!\p{L}(?:[*_\p{Zs}]{0,9}|-)))(?:final[*_ -]{1,9})?answer`;
const LABEL = new RegExp(
  [
    String.raw`(?:${PLAIN_ANSWER}|${LINE_START}(?:(?:final|best) )?(?:move|choice|action))[*_ ]{0,9}(?:is\b[*_ ]{0,9}:?|:)`,
    // "Answer" alone on a line is a heading, and needs no colon.
    `${LINE_START}(?:final )?answer[*_ ]{0,9}$`,
  ].join('|'),
  'gimu',
);

/**
 * Removes the reasoning sections, such as `<think>...</think>`, from a reply. There are two special cases:
 *
 * - A closing tag has no opening tag. All the text before the tag counts as reasoning, and is removed.
 * - An opening tag is never closed. The model did not finish its reasoning, so the result is the empty string.
 */
function withoutReasoning(reply: string): string {
  const [first, ...parts] = reply.split(REASONING_TAG);
  let [kept, depth] = [first, 0];
  for (let at = 0; at < parts.length; at += 2) {
    if (!CLOSING_TAG.test(parts[at])) depth++;
    else if (depth > 0) depth--;
    else kept = '';
    if (depth === 0) kept += `\n${parts[at + 1]}`;
  }
  return depth > 0 ? '' : kept.replace(CONTROL_TOKEN, ' ');
}

function withoutLastMarks(text: string): string {
  return UP_TO_LAST_MARKS.exec(text)?.[0] ?? '';
}

/**
 * Strips leading @mentions, and the surrounding punctuation and emoji, from an answer: `@bob **5h**!` becomes `5h`.
 * Returns the empty string if the answer is a question or has more than one line.
 */
function bareAnswer(text: string): string {
  const bare = withoutLastMarks(text).replace(MENTIONS, '').replace(FIRST_MARKS, '');
  return /[\n\r?]/.test(bare) ? '' : bare;
}

/** An answer inside JSON, an XML-style tag or `\boxed{}`. `end` is the offset in the reply at which it ends. */
interface Enclosed {
  readonly form: 'json' | 'tag' | 'box';
  readonly end: number;
  readonly read: () => string[];
}

function tagsAndBoxes(text: string): Enclosed[] {
  const find = (form: Enclosed['form'], pattern: RegExp, read: (inside: string) => string[]): Enclosed[] =>
    [...text.matchAll(pattern)].map((match) => ({
      form,
      end: match.index + match[0].length,
      read: () => read(match[match.length - 1]),
    }));
  return [
    ...find('tag', ANSWER_TAG, (inside) => lastAnswers(inside).answers),
    ...find('box', BOX, (inside) => [inside.replace(LATEX_COMMAND, '')]),
  ];
}

/**
 * Extracts the text of the answer at the end of a reply. `form` says how the answer was written: in JSON, in a tag, in
 * `\boxed{}`, or after a label such as "Answer:". If the reply has none of these forms, the whole reply is the answer,
 * and `form` is also `'label'`.
 *
 * The last line may have several JSON, tag or box answers. They are then returned together, so that the caller can
 * check that they agree.
 */
export function lastAnswers(reply: string): { form: Enclosed['form'] | 'label'; answers: string[] } {
  const text = withoutReasoning(reply);
  const { length } = withoutLastMarks(text);
  const lastLine = text.lastIndexOf('\n', length - 1);
  const objects = jsonObjects(text).map((object): Enclosed => ({ form: 'json', ...object }));
  for (const found of [objects, tagsAndBoxes(text)]) {
    const last = found.find(({ end }) => end >= length);
    if (!last) continue;
    const onLine = found.filter(({ end }) => end > lastLine);
    const isRead = onLine.length <= MAX_ANSWERS && last.read().length > 0;
    return { form: last.form, answers: isRead ? onLine.flatMap(({ read }) => read().map(bareAnswer)) : [] };
  }
  const label = [...text.matchAll(LABEL)].at(-1);
  return { form: 'label', answers: [bareAnswer(text.slice(label ? label.index + label[0].length : 0))] };
}
