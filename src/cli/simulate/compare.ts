import { summarizeGames } from '../../bots.js';
import { refuse } from '../exit.js';
import { type Flags, nameVariant } from '../flags.js';
import { print } from '../terminal.js';
import { GameTable } from './game-table.js';
import { readLog } from './log-file.js';
import { type RunKind, reportsOf } from './log-line.js';
import { report } from './report.js';

async function readGames(path: string): Promise<{ table: GameTable; kind: RunKind }> {
  const table = new GameTable();
  const { owner } = await readLog(path, (entry) => table.add(reportsOf(entry)[0]));
  return { table, kind: owner ?? refuse(`${path} has no games. Make it with simulate --log.`) };
}

export async function compareCommand(paths: string[], flags: Flags): Promise<number> {
  const [player, rival] = [await readGames(paths[0]), await readGames(paths[1])];
  const variants = [player, rival].map(({ kind }) => nameVariant(kind.rules, kind.reserveCount));
  if (variants[0] !== variants[1])
    refuse(`${paths[0]} has ${variants[0]}, but ${paths[1]} has ${variants[1]}.`);

  const kind = { ...player.kind, label: `${player.kind.label} against ${rival.kind.label}` };
  const isShared = (deal: string): boolean => player.table.has(deal) && rival.table.has(deal);
  if (player.table.reports(kind, isShared).next().done) refuse(`${paths.join(' and ')} share no deal.`);
  const result = summarizeGames(player.table.reports(kind, isShared), rival.table.reports(kind, isShared));

  const [first, second] = [player, rival].map(({ table }) => table.size - result.games);
  const withCount = { ...result, leftOut: first + second };
  const exitCode = report(withCount, flags);
  if (!flags.json)
    print(`Deals left out: ${first + second} (${first} only in ${paths[0]}, ${second} only in ${paths[1]})`);
  return exitCode;
}
