// The time and memory that the command takes to read a long log. Each line is one real game under another deal number.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { machine } from './measure.js';

const PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
function run(...words) {
  const start = performance.now();
  const { stderr, status } = spawnSync(process.execPath, ['--import', PEAK, 'dist/cli/main.js', ...words], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return `${((performance.now() - start) / 1000).toFixed(1)} s, ${Math.round(Number.parseInt(stderr, 10) / 1024)} MiB`;
}

const folder = mkdtempSync(join(tmpdir(), 'royal-rendezvous-'));
const log = join(folder, 'games.log');
const simulate = (count) => run('simulate', '--bot', 'greedy', '--count', String(count), '--log', log);
simulate(1);
const line = readFileSync(log, 'utf8');

console.log(machine);
let written = 1;
for (const count of [100_000, 1_000_000]) {
  while (written < count) {
    const length = Math.min(10_000, count - written);
    appendFileSync(
      log,
      Array.from({ length }, () => line.replace('"32000"', `"${32000 + written++}"`)).join(''),
    );
  }
  console.log(`${count} games: simulate ${simulate(count)}; compare with itself ${run('compare', log, log)}`);
}
rmSync(folder, { recursive: true });
