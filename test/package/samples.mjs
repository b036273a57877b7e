// Compiles and runs every sample in the README, the docs and the doc comments against the built package.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { loadGame } from 'royal-rendezvous';

// Inside the checkout, where the package's own name resolves to dist.
const folder = resolve('.samples');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

const within = (parent, options) => readdirSync(parent, options).map((name) => join(parent, name));
const pages = ['README.md', ...within('docs'), ...within('src', { recursive: true })].filter((path) =>
  /\.(md|ts)$/.test(path),
);
const samples = pages.flatMap((page) => {
  const text = readFileSync(page, 'utf8').replace(/^ +\* ?/gm, page.endsWith('.ts') ? '' : '$&');
  return [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code], index) => ({
    name: `${page.replace(/\W/g, '-')}-${index + 1}`,
    language,
    code,
  }));
});

const { scripts, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
function runShell(code) {
  // The npm scripts are what CI itself runs, so here they need only exist.
  for (const [, script] of code.matchAll(/npm run ([\w:]+)/g))
    assert.ok(script in scripts, `no script ${script}`);
  for (const line of code.split('\n').filter((each) => each.startsWith('npx royal-rendezvous'))) {
    execSync(line.replaceAll('npx royal-rendezvous', `node "${resolve(bin['royal-rendezvous'])}"`), {
      cwd: folder,
      input: '',
    });
  }
}

const programs = [];
for (const { name, language, code } of samples) {
  if (['ts', 'tsx', 'js'].includes(language)) {
    // A sample that others import has its file's name in its first line.
    programs.push(/^\/\/ (\w+\.ts)\n/.exec(code)?.[1] ?? `${name}.${language}`);
    writeFileSync(join(folder, programs.at(-1)), code);
  } else if (language === 'json') loadGame(code);
  else if (language === 'sh') runShell(code);
  // `npm run test:web` runs the HTML, and `npm run test:python` the Python.
  else if (language !== 'python' && (language !== 'html' || !name.startsWith('docs-hosts')))
    assert.equal(language, 'text', `${name} cannot be checked`);
}

const compilerOptions = {
  strict: true,
  noUncheckedIndexedAccess: true,
  exactOptionalPropertyTypes: true,
  module: 'node16',
  target: 'es2022',
  jsx: 'react-jsx',
  types: [],
  allowJs: true,
  skipLibCheck: true,
  noEmit: true,
};
writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: programs }));
execSync(`npx tsc -p "${folder}"`, { stdio: 'inherit' });
buildSync({
  entryPoints: programs.map((file) => join(folder, file)),
  outdir: join(folder, 'built'),
  jsx: 'automatic',
});
for (const file of programs)
  execFileSync(process.execPath, [join('built', file.replace(/tsx?$/, 'js'))], { cwd: folder });

assert.ok(programs.length > 0);
console.log(`${samples.length} samples checked, ${programs.length} of them programs`);
rmSync(folder, { recursive: true });
