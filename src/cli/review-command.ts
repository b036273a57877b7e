import { type Review, reviewGame } from '../bots.js';
import { percent, roughPoints } from '../coach/chance.js';
import { gameStatus } from '../index.js';
import { EXIT } from './exit.js';
import { type Flags, nameGame } from './flags.js';
import { openGame } from './open-game.js';
import { print, printJson, wrap } from './terminal.js';

const MAX_COLUMNS = 72;
const ROWS = 10;

/**
 * Draws the chance of winning after each move as a text bar chart. In a long game, one column covers several moves, and
 * shows the lowest of their chances. A `!` under a column marks a mistake.
 */
function chart({ startChance, steps, mistakes }: Review): string {
  const chances = [startChance, ...steps.map(({ winChance }) => winChance)];
  const movesPerColumn = Math.ceil(chances.length / MAX_COLUMNS);
  const columns = Array.from({ length: Math.ceil(chances.length / movesPerColumn) }, (_, column) =>
    Math.min(...chances.slice(column * movesPerColumn, (column + 1) * movesPerColumn)),
  );
  const rows = Array.from({ length: ROWS }, (_, down) => {
    const height = ROWS - down;
    const bars = columns.map((chance) => (Math.round(chance * ROWS) >= height ? '#' : ' '));
    return `${`${(100 * height) / ROWS}%`.padStart(4)} |${bars.join('')}`.trimEnd();
  });
  const axis = columns.map((_, column) =>
    mistakes.some(({ step }) => Math.floor(step / movesPerColumn) === column) ? '!' : '-',
  );
  return [...rows, `  0% +${axis.join('')}`, `      moves 0 to ${steps.length}; ! marks a mistake`].join(
    '\n',
  );
}

export async function reviewCommand([operand]: string[], flags: Flags): Promise<number> {
  const game = await openGame(operand, flags);
  const review = reviewGame(game);
  if (flags.json) {
    printJson(review);
    return EXIT.done;
  }
  const { startChance, steps, mistakes } = review;
  const points = (share: number): string => `about ${roughPoints(share)}`;
  const total = (key: 'cost' | 'luck'): number => steps.reduce((sum, step) => sum + step[key], 0);
  const luck = `${total('luck') < 0 ? 'took away' : 'added'} ${points(Math.abs(total('luck')))}`;
  print(`${nameGame(game)}: ${gameStatus(game)}\n\n${chart(review)}\n`);
  print(
    wrap(
      `Your chance started at ${percent(startChance)}. The cards ${luck} points, and your choices cost ${points(total('cost'))}.`,
    ),
  );
  for (const { message } of mistakes) print(`\n${wrap(message)}`);
  if (mistakes.length === 0) print('No single choice was clearly a mistake.');
  return EXIT.done;
}
