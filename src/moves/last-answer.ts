import { lastJson } from './json-answer.js';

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

const MENTIONS = /^(?:<?@[\w.-]+>?[,:]?\s+)+/;
const ANSWER_TAG = /<(answer|final_answer|final|move|action|choice)>([^<]*)<\/\1>/gi;
const BOX = /\\boxed\{((?:[^{}]|\{[^{}]{0,200}\}){0,200})\}/g;
const LATEX_COMMAND = /\\(?:text|math)[a-z]*/g;
const LINE_START = String.raw`^(?:(?![\n\p{Pd}])(?:${MARK}|>)){0,9}`;
const LABEL = new RegExp(
  [
    String.raw`(?:(?<![a-z])answer|${LINE_START}(?:(?:final|best) )?(?:move|choice|action))[*_ ]{0,9}(?:is\b[*_ ]{0,9}:?|:)`,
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

/** What a reply ends with, and in which form. Only JSON can hold several answers. */
export function lastAnswers(reply: string): { form: 'json' | 'tag' | 'box' | 'label'; answers: string[] } {
  const text = withoutReasoning(reply);
  const { length } = withoutLastMarks(text);
  const endsReply = (match: RegExpExecArray): boolean => match.index + match[0].length >= length;

  const json = lastJson(text);
  if (json && json.end >= length) return { form: 'json', answers: json.answers.map(bareAnswer) };
  const tag = [...text.matchAll(ANSWER_TAG)].find(endsReply);
  if (tag) return { form: 'tag', answers: lastAnswers(tag[2]).answers };
  const box = [...text.matchAll(BOX)].find(endsReply);
  if (box) return { form: 'box', answers: [bareAnswer(box[1].replace(LATEX_COMMAND, ''))] };
  const label = [...text.matchAll(LABEL)].at(-1);
  return { form: 'label', answers: [bareAnswer(text.slice(label ? label.index + label[0].length : 0))] };
}
