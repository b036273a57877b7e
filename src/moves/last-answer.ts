import { jsonObjects } from './json-answer.js';

// One rule: the answer is the last thing in the reply. Nothing here reads a move.

/** Such as `<think>`, `</mm:think>`, `<|end_of_thought|>` and `[THINK]`. Some models name a channel instead. */
const REASONING_TAG =
  /([<◁][|/\w:]{0,20}?(?:think|thought|reason|analysis|reflection|scratchpad)[^<>▷\n]{0,40}[>▷]|\[\/?think\]|<\|channel\|>(?:analysis|final))/i;
const CLOSING_TAG = /^.\|?(?:\/|end_)|final$/i;
const CONTROL_TOKEN = /<\|[^<>\s]{1,40}\|>|<\/?(?:s|eos|end_of_turn)>/gi;

/** Punctuation, emphasis and emoji. A suit's symbol is none, and nor is a sign that asks or that strikes out. */
const MARK = String.raw`(?![?♣♠♥♦❤🂡-🃞❌❎✖🚫⛔👎])[\s\p{P}\p{Me}\p{Extended_Pictographic}\p{Emoji_Modifier}$\x60]`;
const UP_TO_LAST_MARKS = new RegExp(`^.*(?!${MARK}).`, 'su');
/** Before an answer, a dash or a full stop would be part of a number. */
const FIRST_MARKS = new RegExp(String.raw`^(?:\x60{3}[a-z]+\n|(?![\p{Pd}.:;])${MARK})*`, 'u');

/** A line with more is no answer, and is not worth the time that it would take to read. */
const MAX_ANSWERS = 20;
const MENTIONS = /^(?:<?@[\w.-]+>?[,:]?\s+)+/;
const ANSWER_TAG = /<(answer|final_answer|final|move|action|choice)>([^<]*)<\/\1>/gi;
const BOX = /\\boxed\{((?:[^{}]|\{[^{}]{0,200}\}){0,200})\}/g;
const LATEX_COMMAND = /\\(?:text|math)[a-z]*/g;
const LINE_START = String.raw`^(?:(?![\n\p{Pd}])(?:${MARK}|>)){0,9}`;
/** Any other word before "answer" may say that it is not the one meant, as "wrong" and "alternative" do. */
const PLAIN_ANSWER = String.raw`(?:\b(?:the|my)[*_ ]{1,9}|(?<!\p{L}(?:[*_\p{Zs}]{0,9}|-)))(?:final[*_ -]{1,9})?answer`;
const LABEL = new RegExp(
  [
    String.raw`(?:${PLAIN_ANSWER}|${LINE_START}(?:(?:final|best) )?(?:move|choice|action))[*_ ]{0,9}(?:is\b[*_ ]{0,9}:?|:)`,
    // A heading needs no colon.
    `${LINE_START}(?:final )?answer[*_ ]{0,9}$`,
  ].join('|'),
  'gimu',
);

/** The reply without its reasoning. Some models leave out the opening tag. One that never closes it has not answered. */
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

/** An answer is no question. It is one line, so the start of a further thought is never taken for a part of it. */
function bareAnswer(text: string): string {
  const bare = withoutLastMarks(text).replace(MENTIONS, '').replace(FIRST_MARKS, '');
  return /[\n\r?]/.test(bare) ? '' : bare;
}

/** An answer in JSON, in a tag or in a box, and where it ends in the text. */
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

/** What a reply ends with, and in which form. Other enclosed answers on its last line count too, and so must agree. */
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
