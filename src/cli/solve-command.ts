import { type Action, applyAction, formatActions, type GameState } from '../index.js';
import { solve } from '../solver.js';
import { EXIT } from './exit.js';
import { type Flags, nameGame, readCount } from './flags.js';
import { openGame } from './open-game.js';
import { print, printJson, wrap } from './terminal.js';

/**
 * Builds a note for users who replay a solution in PySolFC, another solitaire program. PySolFC turns a stock card
 * automatically whenever the waste is empty. So the user must skip the solution's `deal` actions that happen on an
 * empty waste, and the note lists them.
 */
function notePySol(start: GameState, actions: readonly Action[]): string {
  const automatic: number[] = [];
  let [game, deals] = [start, 0];
  for (const action of actions) {
    if (action.type === 'deal') deals++;
    if (action.type === 'deal' && game.waste.length === 0) automatic.push(deals);
    game = applyAction(game, action);
  }
  const note = `PySolFC deals by itself whenever the waste is empty, so skip each d on an empty waste there. Counting only the d's, those are: ${automatic.join(' ') || 'none'}.`;
  return wrap(note).replace(/^/gm, '# ');
}

export async function solveCommand([operand]: string[], flags: Flags): Promise<number> {
  const game = await openGame(operand, flags);
  const result = solve(game, { maxNodes: readCount(flags, 'max-nodes') });
  if (flags.json) {
    printJson(result);
  } else {
    print(`${nameGame(game)}: ${result.verdict} (${result.nodes} nodes)`);
    if (result.verdict === 'winnable') print(wrap(formatActions(result.actions)));
    if (result.verdict === 'winnable' && game.rules === 'pysol') print(notePySol(game, result.actions));
  }
  return { winnable: EXIT.done, unwinnable: EXIT.failed, unknown: EXIT.undecided }[result.verdict];
}
