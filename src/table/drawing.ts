import type { PileId, Source } from '../base/names.js';
import { faceCode } from '../cards/card.js';
import { statusOf } from '../game/legality.js';
import { type StateOrView, stockCount } from '../game/state.js';
import { type Admitted, admit } from '../game/validity/admission.js';
import { SOURCES } from '../rules/piles.js';
import { tableLayout } from './layout.js';
import { cardsOn } from './pile-cards.js';

const CELL_WIDTH = 9;

function label(game: Admitted, pile: PileId): string {
  if (pile === 'stock') return `stock ${stockCount(game)}`;
  if (pile === 'waste') return `waste ${game.waste.length}`;
  const source = SOURCES.indexOf(pile as Source);
  return source > 0 ? `r${source}` : pile.split('-')[0];
}

function face(game: Admitted, pile: PileId): string {
  if (pile === 'stock' && stockCount(game) > 0) return '[##]';
  const card = cardsOn(game, pile).at(-1);
  return `[${card ? faceCode(card) : '  '}]`;
}

/** Draws the table as ASCII text, at most 72 columns wide. It shows only what a player can see. */
export function formatTable(game: StateOrView): string {
  const admitted = admit(game);
  const rows: [labels: string, faces: string][] = [];
  for (const { pile, row, column } of tableLayout(admitted)) {
    const [labels, faces] = (rows[row] ?? ['', '']).map((text) => text.padEnd(column * CELL_WIDTH));
    rows[row] = [labels + label(admitted, pile), faces + face(admitted, pile)];
  }
  // With only eight reserves, `rows[3]` is never assigned. `flat` skips that hole, so no blank row is drawn.
  const [foundations, reserves, stock] = [rows.slice(0, 2), rows.slice(2, 4), rows.slice(4)].map((part) =>
    part.flat().join('\n'),
  );
  return `${foundations}\n\n${reserves}\n\n${stock}\n\n${admitted.rules} rules, ${statusOf(admitted)}`;
}
