import { findFace } from '../cards/card-text.js';

const wordsIn = (text: string): string[] => text.split(' ');

/** Every word and sign of a typed move, by its role. Some have several: `k` is a rank, and a kind of pile. */
function vocabulary() {
  return {
    opening: wordsIn("i i'll i’ll i'd i’d will would please next play move put choose pick select"),
    closing: wordsIn('please next'),

    d: ['d'],
    deal: wordsIn('deal draw flip'),
    stock: ['stock'],
    w: ['w'],
    waste: wordsIn("w waste waste's waste’s"),
    r: ['r'],
    reserve: ['reserve'],
    to: wordsIn('to on onto in into'),
    arrow: wordsIn('> => → ⇒ ➡'),
    foundation: wordsIn('foundation foundations'),

    rankLetter: [...'atjqk'],
    numberName: wordsIn('two three four five six seven eight nine ten'),
    courtName: wordsIn('ace jack queen king'),
    suitLetter: [...'cshd'],
    suitSymbol: [...'♣♠♥♦♧♤♡♢❤'],
    suitName: wordsIn('club clubs spade spades heart hearts diamond diamonds'),
    kindLetter: [...'soek'],
    kindName: wordsIn('straight straights odd odds even evens king kings'),

    // Words that English puts around those, and that say nothing more.
    the: ['the'],
    of: ['of'],
    top: ['top'],
    card: ['card'],
    pile: ['pile'],
    from: ['from'],
    beforeSource: wordsIn('the top next card of from in on'),
    afterDeal: wordsIn('a one another the next top new card from of stock pile'),
    nearTarget: wordsIn('the its top of next'),

    // Labels, and the words of a numbered choice.
    beforeLabel: wordsIn('my next final'),
    label: wordsIn('move answer action'),
    counter: wordsIn('move step turn'),
    beforeChoice: wordsIn('go with option choice number answer action'),

    space: [' '],
    emphasis: [...'*_'],
    mark: [...'*_`"“”„«»「」()[]{},\'‘’\n\r\t'],
    pause: [...':;/—'],
    dot: ['.'],
    fullStop: [...'.!…。;'],
    hyphen: ['-'],
    shortDash: [...'-‐‑‒–'],
    dash: [...'-‐‑‒–—―'],
    underscore: ['_'],
    hash: ['#'],
    colon: [':'],
    afterListNumber: [...'.)'],
    bullet: [...'•·'],
    plus: ['+'],
    slash: ['/'],
    openingAngle: ['<'],
    closingAngle: ['>'],
    dollar: ['$'],
  };
}

export type Role = keyof ReturnType<typeof vocabulary> | 'number' | 'glyph';

export interface Token {
  readonly text: string;
  /** Text that is in no move has none. */
  readonly roles: readonly Role[];
}

/** The first line of a code fence may name a language, if a move follows it. */
const FENCE_WITH_LANGUAGE = /^```[a-z]+(?=\r?\n\s*[^\s`])/;
/** White space within a line. A tab parts two fields, and so is a mark. */
const SPACES = /[^\S\n\r\t]+/g;

/** Splits text into numbers and the longest words and signs that the vocabulary has. So `r16eC` is four tokens. */
export function tokenizer(): (text: string) => Token[] {
  const roles = new Map<string, Role[]>();
  for (const [role, entries] of Object.entries(vocabulary())) {
    for (const entry of entries) roles.set(entry, [...(roles.get(entry) ?? []), role as Role]);
  }
  const longestFirst = [...roles.keys()]
    .filter(({ length }) => length > 1)
    .sort((a, b) => b.length - a.length);
  const token = new RegExp(`\\d+|${longestFirst.join('|')}|.`, 'gsu');

  const rolesOf = (text: string): Role[] => {
    if (/^\d/.test(text)) return ['number'];
    return roles.get(text) ?? (findFace(text) ? ['glyph'] : []);
  };
  return (text) => {
    const plain = text.toLowerCase().replace(FENCE_WITH_LANGUAGE, '').replace(SPACES, ' ');
    return (plain.match(token) ?? []).map((each) => ({ text: each, roles: rolesOf(each) }));
  };
}
