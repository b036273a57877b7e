import { createGame, formatActions, type RuleSet } from '../index.js';
import { solve } from '../solver/index.js';
import { print, printJson, wrap } from './terminal.js';
import { EXIT, type Flags, readCount } from './usage.js';

export function solveCommand([seed]: string[], flags: Flags): number {
  const game = createGame({ seed, rules: flags.rules as RuleSet });
  const result = solve(game, { maxNodes: readCount(flags, 'max-nodes') });
  if (flags.json) {
    printJson(result);
  } else {
    print(`Deal ${game.seed}, ${game.rules} rules: ${result.verdict} (${result.nodes} nodes)`);
    if (result.verdict === 'winnable') print(wrap(formatActions(result.actions)));
  }
  return { winnable: EXIT.done, unwinnable: EXIT.failed, unknown: EXIT.undecided }[result.verdict];
}
