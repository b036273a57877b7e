import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { transformSync } from 'esbuild';

/** Inside the checkout, where the package's own name resolves to its build. */
const FOLDER = 'test/built/manual';

/** Writes the one sample of a page that has this text in it as a module, and gives its path. */
export function sampleFile(page, text, change = (code) => code) {
  const samples = [...readFileSync(page, 'utf8').matchAll(/^```(?:tsx?|js)\n(.*?)^```/gms)].filter(
    ([, code]) => code.includes(text),
  );
  if (samples.length !== 1) throw new Error(`${page} has ${samples.length} samples with "${text}".`);
  const file = resolve(FOLDER, `${`${page} ${text}`.replace(/\W+/g, '-')}.mjs`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, transformSync(change(samples[0][1]), { loader: 'tsx', jsx: 'automatic' }).code);
  return file;
}
