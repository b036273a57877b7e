import { checkCount } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { faceCode, SUITS } from '../cards/card.js';
import { statusOf } from '../game/legality.js';
import { type StateOrView, stockCount } from '../game/state.js';
import { type Admitted, admit } from '../game/validity/admission.js';
import { type Foundation, isShut, RULES } from '../rules/rules.js';
import { nextFace } from './pile-cards.js';
import { countCards } from './speech.js';

const MIN_WIDTH = 32;
const DEFAULT_WIDTH = 72;

/** Writes a heading and a comma-separated list, wrapped to `width` columns. Lines break only between items. */
function paragraph(heading: string, items: readonly string[], width: number): string {
  const lines = [heading];
  items.forEach((item, at) => {
    const text = at < items.length - 1 ? `${item},` : item;
    const last = lines.length - 1;
    if (lines[last].length + 1 + text.length <= width) lines[last] += ` ${text}`;
    else lines.push(`  ${text}`);
  });
  return lines.join('\n');
}

function describeNeed(game: Admitted, foundation: Foundation): string {
  const needed = nextFace(game, foundation.id);
  if (!needed) return `${foundation.kind} complete`;
  const wait = isShut(game.foundations, foundation) ? ` after ${foundation.waitsFor?.kind} is done` : '';
  return `${foundation.kind} ${faceCode(needed)}${wait}`;
}

/**
 * Describes everything that a player knows, as plain text for a chat or a language model. The text has the size of the
 * stock, the whole waste, the reserves, and the card that each foundation needs.
 *
 * `width` is the maximum line length. It must be at least 32, and the default is 72.
 */
export function describeTable(
  game: StateOrView,
  options: { readonly width?: number | undefined } = {},
): string {
  const admitted = admit(game);
  checkOptions(options, { width: true });
  const { width = DEFAULT_WIDTH } = options;
  if (width !== Number.POSITIVE_INFINITY) checkCount('width', width, MIN_WIDTH);
  const { label, foundations } = RULES[game.rules];
  const waste = [...game.waste].reverse().map(faceCode);
  const reserves = game.reserves.map((card, at) => `r${at + 1} ${card ? faceCode(card) : 'empty'}`);
  const needs = SUITS.map((suit) => {
    const piles = foundations.filter((foundation) => foundation.suit === suit);
    const items = piles.map((foundation) => describeNeed(admitted, foundation));
    return paragraph(`${suit}:`, items, width);
  });
  return [
    `${label} rules, ${statusOf(admitted)}.`,
    `Stock: ${countCards(stockCount(game))}`,
    waste.length > 0
      ? paragraph(`Waste, ${countCards(waste.length)}, top first:`, waste, width)
      : 'Waste: empty',
    paragraph('Reserves:', reserves, width),
    'Foundations need (T is 10):',
    ...needs,
  ].join('\n');
}
