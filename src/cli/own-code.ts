import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { Session } from 'node:inspector';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const HASH_LENGTH = 16;
/** This package's built files, which are outside `node_modules` in a checkout. */
const BUILT_FILES = new URL('..', import.meta.url).href;
/** The path in `from './a.js'`, `import('./a.js')` or `require('./a.json')`. */
const RELATIVE_IMPORT = /\b(?:from|import|require)[\s(]*['"`](\.\.?\/[^'"`\n]+)/g;

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** The scripts that this thread has loaded, other than installed packages. V8 names them all to a new debugger. */
function ownScripts(): string[] {
  const urls = new Set<string>();
  const session = new Session();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => urls.add(params.url));
  session.post('Debugger.enable');
  session.disconnect();
  return [...urls]
    .filter(
      (url) => url.startsWith('file:') && !url.startsWith(BUILT_FILES) && !url.includes('/node_modules/'),
    )
    .map((url) => fileURLToPath(url))
    .filter(isFile);
}

/** Those scripts, and the files that they name. V8 knows nothing of JSON, or of a script that is imported later. */
function ownFiles(main: string): Set<string> {
  const files = new Set([resolve(main), ...ownScripts()]);
  // A set's loop also visits what is added on the way.
  for (const file of files) {
    const named = [...readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)].map(([, path]) =>
      resolve(dirname(file), path),
    );
    for (const path of named.filter(isFile)) files.add(path);
  }
  return files;
}

/** A hash of a module that has been loaded, and of the user's files that it imports. Their paths do not count. */
export function hashOfModule(path: string): string {
  const hash = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex');
  const [main, ...others] = [...ownFiles(path)].map((file) => hash(readFileSync(file)));
  return hash([...new Set([main, ...others.sort()])].join()).slice(0, HASH_LENGTH);
}
