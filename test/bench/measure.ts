import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const machine = `Node ${process.version}, ${cpus()[0].model.trim()}`;

export const quantile = (values, share) =>
  Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))];

/** One build of a checkout: its three entries, and random playouts on it. */
export async function loadBuild(name, folder, extension = 'js') {
  const require = createRequire(import.meta.url);
  const { exports } = require(resolve(folder, 'package.json'));
  const load = (entry) => {
    const file = resolve(folder, exports[entry][extension === 'cjs' ? 'require' : 'import'].default);
    return extension === 'cjs' ? require(file) : import(pathToFileURL(file).href);
  };
  const [engine, solver, bots] = await Promise.all(['.', './solver', './bots'].map(load));
  const { playoutsOn } = await import(`./playouts.mjs?${name}`);
  return { name, engine, solver, bots, ...playoutsOn(engine, bots) };
}

/** Both of our builds, and the ESM build of the checkout that `BASELINE` names, if it names one. */
export async function loadBuilds() {
  const builds = [await loadBuild('ESM', '.'), await loadBuild('CJS', '.', 'cjs')];
  return process.env.BASELINE ? [...builds, await loadBuild('baseline', process.env.BASELINE)] : builds;
}

const ROUNDS = 31;

/**
 * Runs the contenders in turn, round after round, so that noise hits them alike. Each returns the moves
 * it made. The result is each one's median moves per second, after a round of warming up.
 */
export function race(contenders) {
  const rates = contenders.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    contenders.forEach((run, index) => {
      const start = performance.now();
      const moves = run(round);
      if (round > 0) rates[index].push((moves / (performance.now() - start)) * 1000);
    });
  }
  return rates.map((list) => Math.round(quantile(list, 0.5)));
}
