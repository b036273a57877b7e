// The time that `simulate` takes, beside that of the built checkout which BASELINE names.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { machine, quantile } from './measure.js';

const ROUNDS = 5;
const folder = mkdtempSync(join(tmpdir(), 'royal-rendezvous-'));
const checkouts = ['.', process.env.BASELINE].filter(Boolean).map((path) => resolve(path));

function seconds(checkout, bot, count) {
  const module = join(folder, 'bot.mjs');
  writeFileSync(
    module,
    `export { lowCardBot as default } from '${pathToFileURL(join(checkout, 'dist/bots.js'))}';`,
  );
  const start = performance.now();
  const words = ['simulate', '--bot', bot === 'module' ? module : bot, '--count', count];
  execFileSync(process.execPath, [join(checkout, 'dist/cli/main.js'), ...words]);
  return (performance.now() - start) / 1000;
}

console.log(machine);
for (const [bot, count] of [
  ['low-card', '2000'],
  ['strong', '1000'],
  ['module', '2000'],
]) {
  const rounds = Array.from({ length: ROUNDS }, () => checkouts.map((each) => seconds(each, bot, count)));
  const medians = checkouts.map((_, at) =>
    quantile(
      rounds.map((round) => round[at]),
      0.5,
    ),
  );
  console.log(
    `${bot}, ${count} games: ${medians.map((time) => `${time.toFixed(2)} s`).join(', and the baseline ')}`,
  );
}
rmSync(folder, { recursive: true });
