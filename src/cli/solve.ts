import { createGame, formatActions } from '../index.js';
import { solve } from '../solver/index.js';
import { EXIT } from './exit.js';
import { type Flags, nameVariant, readCount, readVariantFlags } from './flags.js';
import { print, printJson, wrap } from './terminal.js';

export function solveCommand([seed]: string[], flags: Flags): number {
  const game = createGame({ seed, ...readVariantFlags(flags) });
  const result = solve(game, { maxNodes: readCount(flags, 'max-nodes') });
  if (flags.json) {
    printJson(result);
  } else {
    print(
      `Deal ${game.seed}, ${nameVariant(game.rules, game.reserves.length)}: ${result.verdict} (${result.nodes} nodes)`,
    );
    if (result.verdict === 'winnable') print(wrap(formatActions(result.actions)));
  }
  return { winnable: EXIT.done, unwinnable: EXIT.failed, unknown: EXIT.undecided }[result.verdict];
}
