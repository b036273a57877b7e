import { appendFileSync, createReadStream, existsSync, statSync, truncateSync } from 'node:fs';
import { isMistake, refuse } from '../exit.js';
import { linesOf, refuseFile } from '../files.js';
import { warn } from '../terminal.js';
import { formatLine, isCutShort, type LogEntry, parseLine, piecesOf } from './log-line.js';
import { nameRun, type Owner } from './log-owner.js';

/** A run renews its lock every second. One that has stood still for this long was left by a kill. */
const STALE_LOCK_MS = 3000;
const LOCK_RETRY_MS = 250;
/** A new lock may be dated up to a second ahead, so the wait for a stale one is that much longer, and a little more. */
const LOCK_RETRIES = (STALE_LOCK_MS + 1500) / LOCK_RETRY_MS;

/** What reading a log finds out, besides its entries. */
interface LogSummary {
  readonly owner: Owner | null;
  /** The last line, if no line break ends it. */
  readonly openLine: string;
}

/** Hands over each entry of a log, which is read as a stream. All must be of one player and one game. */
export async function readLog(path: string, onEntry: (entry: LogEntry) => void): Promise<LogSummary> {
  let first: LogEntry | undefined;
  let player: string | undefined;
  const forms = new Set<string>();
  let [number, openLine] = [0, ''];

  const take = (piece: string): void => {
    const entry = parseLine(piece);
    if (entry === 'not JSON' && isCutShort(piece)) {
      warn(`Line ${number} of ${path} was cut short, and is passed over.`);
      return;
    }
    if (typeof entry === 'string') refuseLine(entry);
    first ??= entry;
    player ??= entry.player;
    if (
      entry.label !== first.label ||
      entry.rules !== first.rules ||
      entry.reserveCount !== first.reserveCount
    )
      refuse(`Line ${number} of ${path} is from another run: ${nameRun(entry)}, not ${nameRun(first)}.`);
    if (entry.player !== undefined && entry.player !== player)
      refuse(`Line ${number} of ${path} is from another version of ${entry.label} than the lines before it.`);
    for (const form of [entry.player, entry.edited]) if (form) forms.add(form);
    onEntry(entry);
  };
  function refuseLine(what: string): never {
    refuse(`Line ${number} of ${path} is ${what}, so this is no log that can be used. It is left alone.`);
  }

  try {
    for await (const { text, isWhole } of linesOf(path === '-' ? process.stdin : createReadStream(path))) {
      number++;
      if (text === null) refuseLine('too long');
      piecesOf(text).forEach(take);
      if (!isWhole) openLine = text;
    }
  } catch (error) {
    if (isMistake(error)) throw error;
    refuseFile('read', path, error);
  }
  if (!first) return { owner: null, openLine };
  const { label, rules, reserveCount } = first;
  return { owner: { label, rules, reserveCount, player, forms }, openLine };
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    refuseFile('write', path, error);
  }
}

/** Makes this the only run that writes a log, until the process ends. It gives the function that adds a line. */
export async function lockLog(path: string): Promise<(entry: LogEntry) => void> {
  if (path === '-' || (existsSync(path) && !statSync(path).isFile()))
    refuse(`A log is a plain file, so "${path}" will not do.`);
  writing(path, () => appendFileSync(path, ''));
  // It listens for signals once it is loaded, which no other command wants.
  const { default: lockfile } = await import('proper-lockfile');
  const retries = { retries: LOCK_RETRIES, factor: 1, minTimeout: LOCK_RETRY_MS };
  let isLost = false;
  const onCompromised = (): void => {
    isLost = true;
  };
  await lockfile.lock(path, { stale: STALE_LOCK_MS, update: 1000, retries, onCompromised }).catch((error) => {
    if (error.code !== 'ELOCKED') refuseFile('write', `${path}.lock`, error);
    refuse(
      `Another run is writing ${path}, as its lock says. If there is none, delete the folder ${path}.lock.`,
    );
  });
  return (entry) => {
    if (isLost)
      refuse(`The folder ${path}.lock has changed, so another run may be writing ${path}. This one stops.`);
    // By path, and not to an open file, so that games are kept even if an editor has replaced the log meanwhile.
    writing(path, () => appendFileSync(path, formatLine(entry)));
  };
}

/** Readies a log for more lines: a last line that a kill cut short goes, and any other gets its line break. */
export function closeOpenLine(path: string, openLine: string): void {
  const isCut = openLine && piecesOf(openLine).every((piece) => parseLine(piece) === 'not JSON');
  writing(path, () => {
    if (isCut) truncateSync(path, statSync(path).size - Buffer.byteLength(openLine));
    else if (openLine) appendFileSync(path, '\n');
  });
}
