import { compareSeeds, seedAfter } from '../../cards/seed.js';
import { refuse } from '../exit.js';
import { type Flags, nameVariant } from '../flags.js';
import { print, warn } from '../terminal.js';
import { readLog } from './log-file.js';
import type { LoggedGame, RunKind } from './log-line.js';
import { AGAINST } from './log-owner.js';
import { report } from './report.js';
import { ScoreSheet, scoreOf } from './score-sheet.js';

interface Side {
  readonly kind: RunKind;
  readonly sheet: ScoreSheet;
  /** The deals that count, in order: those of each range, up to its first unfinished one. */
  readonly deals: () => Generator<string>;
  readonly count: number;
}

async function readSide(path: string): Promise<Side> {
  const sheet = new ScoreSheet();
  const starts = new Set<string>();
  let [isOld, hasRival] = [false, false];
  const { owner } = await readLog(path, (entry) => {
    const { deal, from } = entry;
    // An older line does not name its range, so it counts unless it follows on from another.
    if (from || deal === '0' || !sheet.resultsOf(seedAfter(deal, -1))) starts.add(from ?? deal);
    isOld ||= !from;
    hasRival ||= Boolean(entry.rival);
    sheet.add(entry);
  });
  if (!owner) refuse(`${path} has no games. Make it with simulate --log.`);

  const firsts: string[] = [];
  let last: string | undefined;
  let count = 0;
  for (const start of [...starts].sort(compareSeeds)) {
    if (last && compareSeeds(start, last) <= 0) continue;
    firsts.push(start);
    for (last of sheet.dealsFrom(start)) count++;
  }
  if (isOld && firsts.length > 1)
    warn(
      `${path} has gaps, and is too old to say why. If its run was stopped, finish that first: lost games end soonest.`,
    );
  function* deals(): Generator<string> {
    for (const first of firsts) yield* sheet.dealsFrom(first);
  }
  // Only the log's own player is compared.
  const label = hasRival ? owner.label.slice(0, owner.label.lastIndexOf(AGAINST)) : owner.label;
  return { kind: { ...owner, label }, sheet, deals, count };
}

function* sharedDeals(player: Side, rival: Side): Generator<string> {
  const others = rival.deals();
  let other = others.next();
  for (const deal of player.deals()) {
    while (!other.done && compareSeeds(other.value, deal) < 0) other = others.next();
    if (other.value === deal) yield deal;
  }
}

export async function compareCommand(paths: string[], flags: Flags): Promise<number> {
  const sides = [await readSide(paths[0]), await readSide(paths[1])];
  const variants = sides.map(({ kind }) => nameVariant(kind.rules, kind.reserveCount));
  if (variants[0] !== variants[1])
    refuse(`${paths[0]} has ${variants[0]}, but ${paths[1]} has ${variants[1]}.`);

  const kind = { ...sides[0].kind, label: sides.map((side) => side.kind.label).join(AGAINST) };
  const gamesAt = (deal: string): LoggedGame[] =>
    sides.map(({ sheet }) => (sheet.resultsOf(deal) as LoggedGame[])[0]);
  const score = scoreOf(kind, () => sharedDeals(sides[0], sides[1]), gamesAt);
  const counts = sides.map(({ count }) => count);
  const gamesWaiting = sides[0].sheet.resultCount() + sides[1].sheet.resultCount() - counts[0] - counts[1];
  if (!score)
    refuse(
      `${paths.join(' and ')} share no deal that counts. Games that wait for an earlier one: ${gamesWaiting}.`,
    );

  const [first, second] = counts.map((count) => count - score.games);
  const players = sides.flatMap((side) => side.kind.player ?? []);
  const extras = {
    ...(players.length === 2 && { player: players.join(AGAINST) }),
    ...(gamesWaiting > 0 && { gamesWaiting }),
  };
  const exitCode = report({ ...score, ...extras, leftOut: first + second }, flags);
  if (!flags.json)
    print(`Deals left out: ${first + second} (${first} only in ${paths[0]}, ${second} only in ${paths[1]})`);
  return exitCode;
}
