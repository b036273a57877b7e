import { findFace } from '../cards/card-text.js';

const wordsIn = (text: string): string[] => text.split(' ');

/**
 * All the words and symbols of typed moves, grouped by their role in the grammar. A word can have several roles. For
 * example, `k` can mean a King or the king foundation.
 */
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

    // Filler words, which add no meaning.
    the: ['the'],
    of: ['of'],
    top: ['top'],
    card: ['card'],
    pile: ['pile'],
    from: ['from'],
    beforeSource: wordsIn('the top next card of from in on'),
    afterDeal: wordsIn('a one another the next top new card from of stock pile'),
    nearTarget: wordsIn('the its top of next'),

    // Words that can come before the move:
    // - `beforeLabel` and `label` make up a label, such as "My next move:".
    // - `counter` starts a list number, such as "Step 3:".
    // - `beforeChoice` comes before the number of a choice, as in "go with option 2".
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
  /** The token's roles in the vocabulary. The list is empty for an unknown token. */
  readonly roles: readonly Role[];
}

/** Matches an opening Markdown code fence with a language name, such as `text`, if another line follows it. */
const FENCE_WITH_LANGUAGE = /^```[a-z]+(?=\r?\n\s*[^\s`])/;
/** Matches white space other than line breaks and tabs, which are tokens of their own. */
const SPACES = /[^\S\n\r\t]+/g;

/**
 * Returns a tokenizer that splits text into numbers and the longest matching vocabulary words. For example, `r16eC`
 * (reserve 16 to even clubs) gives `r`, `16`, `e` and `c`.
 */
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
