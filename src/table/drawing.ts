import { faceCode } from '../cards/card.js';
import { gameStatus } from '../game/legality.js';
import { type PileId, SOURCES, type Source } from '../game/piles.js';
import { type StateOrView, stockCount } from '../game/state.js';
import { tableLayout } from './layout.js';
import { pileCards } from './pile-cards.js';

const CELL_WIDTH = 9;

function label(game: StateOrView, pile: PileId): string {
  if (pile === 'stock') return `stock ${stockCount(game)}`;
  if (pile === 'waste') return `waste ${game.waste.length}`;
  const source = SOURCES.indexOf(pile as Source);
  return source > 0 ? `r${source}` : pile.split('-')[0];
}

function face(game: StateOrView, pile: PileId): string {
  if (pile === 'stock' && stockCount(game) > 0) return '[##]';
  const card = pileCards(game, pile).at(-1);
  return `[${card ? faceCode(card) : '  '}]`;
}

/** Draws the table as ASCII text, at most 72 columns wide. It shows only what a player can see. */
export function formatTable(game: StateOrView): string {
  const status = gameStatus(game);
  const rows: [labels: string, faces: string][] = [];
  for (const { pile, row, column } of tableLayout(game.rules)) {
    const [labels, faces] = (rows[row] ?? ['', '']).map((line) => line.padEnd(column * CELL_WIDTH));
    rows[row] = [labels + label(game, pile), faces + face(game, pile)];
  }
  const [top, second, upper, lower, bottom] = rows.map((lines) => lines.join('\n'));
  return `${top}\n${second}\n\n${upper}\n${lower}\n\n${bottom}\n\n${game.rules} rules, ${status}`;
}
