// What may stand around a typed move, and between its words. Anything else stays, and the grammar refuses it.

const FENCE = /^```(?:[a-z]+\r?\n(?=\s*[^\s`]))?(.*?)```$/s;
/** A quotation, a heading or a bullet. A bullet before a bare number would be a sign, and so is none. */
const LINE_START = /^(?:>+\s*(?=\D)|>+\s+|#+\s+|[•·]\s*|[+\p{Pd}]\s+(?!\d+\W*$)|\/(?=\d* ?[a-z]))+/u;
/** Angle brackets, and the dollar signs of LaTeX, count only in pairs. */
const IN_PAIR = /^(?:<(?=.*>$)|\$(?=.*\$$))(.*).$/;
const LABEL = /^[*_\s]*(?:(?:my|next|final) )*(?:move|answer|action)[*_\s]*:/;
/** A move's number in a list. `3.5` is a fraction and `3: 5` a ratio, so neither has one. */
const MOVE_NUMBER = /^[*_\s]*(?:(?:move|step|turn) ?#?\d+[*_]*[.):]|\(?\d+[*_]*(?:[.)](?!\d)|:(?!\s*\d)))/;

const ARROW = /(?<=[^ ]) ?(?:-*>|=>|[→⇒➡]) ?(?=[^ ])/g;
/** Emphasis, quotes, brackets and commas. An apostrophe or an underscore within a word is none of them. */
const MARK = /[*`"“”„«»「」()[\]{},]|(?<![a-z\d])['_]+|['_]+(?![a-z\d])/g;
/** These part two words, but may not open or close a move: `:D` is a smile, and `-1` a number. */
const INNER_PAUSE = /(?<=[^ ,][ ,]*)(?:[:;/]|\.(?=[ ,])| \p{Pd}+ |—)(?=[ ,]*[^ ,])/gu;

/** Writes each gap as a space, or as a comma if it has a mark or a line break. No card has a comma within it. */
function withPlainGaps(text: string): string {
  return text
    .trim()
    .replace(/[\n\r\t]/g, ',')
    .replace(/\s+/g, ' ')
    .replace(ARROW, ' to ')
    .replace(/[‘’]/g, "'")
    .replace(MARK, ',')
    .replace(/[.!?…。;, ]+$/, '')
    .replace(INNER_PAUSE, ',')
    .replace(/ *,[ ,]*/g, ',')
    .replace(/^,/, '');
}

/** The bare words that a typed move may be: without its number in a list, if it seems to have one, and whole. */
export function undress(text: string): string[] {
  const lower = text.toLowerCase();
  const line = (FENCE.exec(lower)?.[1] ?? lower).trim().replace(LINE_START, '');
  const whole = (IN_PAIR.exec(line)?.[1] ?? line).replace(LABEL, '');
  const forms = MOVE_NUMBER.test(whole)
    ? [whole.replace(MOVE_NUMBER, '').replace(LABEL, ''), whole]
    : [whole];
  return forms.map(withPlainGaps);
}
