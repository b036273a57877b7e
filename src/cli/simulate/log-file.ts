import { appendFileSync, createReadStream, existsSync, realpathSync, statSync, truncateSync } from 'node:fs';
import { failUsage, isUserError } from '../exit.js';
import { failFile, linesOf } from '../files.js';
import { warn } from '../terminal.js';
import type { LogEntry } from './log-entry.js';
import { describeRun, type RunIdentity } from './log-identity.js';
import { formatLine, isCutShort, parseLine, piecesOf } from './log-line.js';
import { withRivalAsIn } from './migrate-log.js';

/** A run renews its lock every second. A lock that has not been renewed for this long was left by a killed run. */
const STALE_LOCK_MS = 3000;
const LOCK_RETRY_MS = 250;
/**
 * How many times to retry taking the lock. The retries last long enough for a killed run's lock to become stale. They
 * last 1.5 s longer than `STALE_LOCK_MS`, because `proper-lockfile` can set a new lock's timestamp up to a second in
 * the future.
 */
const LOCK_RETRIES = (STALE_LOCK_MS + 1500) / LOCK_RETRY_MS;

/** What `readLog` returns once it has read the whole log. */
interface LogSummary {
  /** The run that the log belongs to, or `null` if the log has no entries. */
  readonly identity: RunIdentity | null;
  /** The last line if it has no final line break, and otherwise the empty string. */
  readonly openLine: string;
}

/**
 * Reads a log as a stream, and calls `onEntry` for each entry. Throws if the entries differ in label, variant or bot
 * version.
 */
export async function readLog(path: string, onEntry: (entry: LogEntry) => void): Promise<LogSummary> {
  let first: LogEntry | undefined;
  let player: string | undefined;
  const knownAs = new Set<string | undefined>();
  let [number, openLine] = [0, ''];

  const take = (piece: string): void => {
    const entry = parseLine(piece);
    if (entry === 'not JSON' && isCutShort(piece)) {
      warn(`Line ${number} of ${path} was cut short, and is skipped.`);
      return;
    }
    if (typeof entry === 'string') failLine(entry);
    first ??= entry;
    player ??= entry.player;
    if ((['label', 'rules', 'reserveCount'] as const).some((field) => entry[field] !== first?.[field]))
      failUsage(
        `Line ${number} of ${path} is from another run: ${describeRun(entry)}; not ${describeRun(first)}.`,
      );
    if (entry.player !== undefined && entry.player !== player)
      failUsage(
        `Line ${number} of ${path} is from another version of ${entry.label} than the lines before it.`,
      );
    knownAs.add(entry.player).add(entry.edited);
    onEntry(withRivalAsIn(first, entry));
  };
  function failLine(what: string): never {
    failUsage(
      `Line ${number} of ${path} is ${what}. Expected a file from simulate --log. It is left unchanged.`,
    );
  }

  try {
    for await (const { text, isWhole } of linesOf(path === '-' ? process.stdin : createReadStream(path))) {
      number++;
      if (text === null) failLine('too long');
      piecesOf(text).forEach(take);
      if (!isWhole) openLine = text;
    }
  } catch (error) {
    if (isUserError(error)) throw error;
    failFile('read', path, error);
  }
  return { identity: first ? { fields: { ...first, player }, knownAs } : null, openLine };
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    failFile('write', path, error);
  }
}

/**
 * Locks a log until this process ends, so that no other run can write to it. Returns a function that appends an entry.
 */
export async function lockLog(path: string): Promise<(entry: LogEntry) => void> {
  if (path === '-' || (existsSync(path) && !statSync(path).isFile()))
    failUsage(`Cannot use "${path}" as a log. It must be a plain file.`);
  writing(path, () => appendFileSync(path, ''));
  // Import the library lazily, because loading it installs signal handlers that the other commands must not have.
  const { default: lockfile } = await import('proper-lockfile');
  const retries = { retries: LOCK_RETRIES, factor: 1, minTimeout: LOCK_RETRY_MS };
  const lock = `${realpathSync(path)}.lock`;
  let isLost = false;
  const onCompromised = (): void => {
    isLost = true;
  };
  await lockfile.lock(path, { stale: STALE_LOCK_MS, update: 1000, retries, onCompromised }).catch((error) => {
    if (error.code !== 'ELOCKED') failFile('write', `${path}.lock`, error);
    failUsage(
      `Another run is writing ${path}, as its lock says. If there is none, delete the folder ${path}.lock.`,
    );
  });
  return (entry) => {
    // Check that this run still holds the lock. While the run is suspended (Ctrl-Z), its lock goes stale, so another
    // run can take the lock and later delete it. `proper-lockfile` may take a second to notice that and set `isLost`,
    // so also check that the lock still exists.
    if (isLost || !existsSync(lock))
      failUsage(
        `The folder ${path}.lock has changed, so another run may be writing ${path}. This one stops.`,
      );
    // Open the file by path for each line, so that nothing is lost if an editor has replaced the file.
    writing(path, () => appendFileSync(path, formatLine(entry)));
  };
}

/**
 * Prepares a log for appending when its last line, `openLine`, has no line break. The line is removed if it was cut
 * short. Otherwise the line break is added.
 */
export function closeOpenLine(path: string, openLine: string): void {
  const isCut = openLine && piecesOf(openLine).every((piece) => parseLine(piece) === 'not JSON');
  writing(path, () => {
    if (isCut) truncateSync(path, statSync(path).size - Buffer.byteLength(openLine));
    else if (openLine) appendFileSync(path, '\n');
  });
}
