import {
  appendFileSync,
  createReadStream,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  statSync,
} from 'node:fs';
import { isMistake, refuse } from './exit.js';
import { linesOf, refuseFile } from './files.js';
import { nameVariant } from './flags.js';
import type { RunKind } from './game-table.js';
import { formatLine, isCutShort, type LogEntry, parseLine } from './log-line.js';

/** How a log's last line ends, if not with a line break. */
interface Ending {
  /** The bytes of a line that a kill cut short. */
  readonly cutBytes: number;
  readonly lacksLineBreak: boolean;
}

function nameRun({ label, rules, reserveCount }: RunKind): string {
  return `${label}, ${nameVariant(rules, reserveCount)}`;
}

/** Hands over each entry of a log, which is read as a stream. All must be of one kind of run: `wanted`, if it is given. */
export async function readLog(
  path: string,
  onEntry: (entry: LogEntry) => void,
  wanted?: RunKind,
): Promise<Ending> {
  let [kind, number] = [wanted, 0];
  let ending: Ending = { cutBytes: 0, lacksLineBreak: false };
  try {
    for await (const { text, isWhole } of linesOf(path === '-' ? process.stdin : createReadStream(path))) {
      number++;
      const line = text?.trim();
      const entry = line === undefined ? 'too long' : line && parseLine(line);
      if (!isWhole && entry === 'not JSON' && text && isCutShort(text))
        return { cutBytes: text.length, lacksLineBreak: false };
      if (!isWhole) ending = { cutBytes: 0, lacksLineBreak: true };
      if (entry === '') continue;
      if (typeof entry === 'string')
        refuse(
          `Line ${number} of ${path} is ${entry}, so this is no log that can be used. It is left alone.`,
        );
      kind ??= entry;
      if (
        entry.label !== kind.label ||
        entry.rules !== kind.rules ||
        entry.reserveCount !== kind.reserveCount
      )
        refuse(`Line ${number} of ${path} is from another run: ${nameRun(entry)}, not ${nameRun(kind)}.`);
      onEntry(entry);
    }
  } catch (error) {
    if (isMistake(error)) throw error;
    refuseFile('read', path, error);
  }
  return ending;
}

/**
 * Reads the log that a run has written so far, if there is one, and gives a function that adds to it. Nothing is
 * written until the whole file is known to be that run's log.
 */
export async function resumeLog(
  path: string,
  kind: RunKind,
  onEntry: (entry: LogEntry) => void,
): Promise<(entry: LogEntry) => void> {
  if (path === '-' || (existsSync(path) && !statSync(path).isFile()))
    refuse(`A log is a plain file, so "${path}" will not do.`);
  const ending = existsSync(path) ? await readLog(path, onEntry, kind) : null;
  const writing = <Result>(write: () => Result): Result => {
    try {
      return write();
    } catch (error) {
      return refuseFile('write', path, error);
    }
  };
  const descriptor = writing(() => openSync(path, 'a'));
  if (ending?.cutBytes)
    writing(() => ftruncateSync(descriptor, fstatSync(descriptor).size - ending.cutBytes));
  if (ending?.lacksLineBreak) writing(() => appendFileSync(descriptor, '\n'));
  return (entry) => writing(() => appendFileSync(descriptor, formatLine(entry)));
}
