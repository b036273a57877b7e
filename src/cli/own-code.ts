import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { fileURLToPath } from 'node:url';

const HASH_LENGTH = 16;
/** This package's built files, which are outside `node_modules` in a checkout. */
const BUILT_FILES = new URL('..', import.meta.url).href;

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
    .filter(existsSync);
}

/** A hash of a module that has been loaded, and of the user's files that it imports. Their paths do not count. */
export function hashOfModule(path: string): string {
  const hash = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex');
  const [main, ...all] = [path, ...ownScripts()].map((file) => hash(readFileSync(file)));
  return hash([main, ...new Set(all.sort())].join()).slice(0, HASH_LENGTH);
}
