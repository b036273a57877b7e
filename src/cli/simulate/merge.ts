import { type ArenaResult, mergeResults } from '../../bots.js';
import { isGameError } from '../../index.js';
import { refuse } from '../exit.js';
import { readText } from '../files.js';
import type { Flags } from '../flags.js';
import { report } from './report.js';

/** The longest lists of faults, in any script and as UTF-16, take half of this. */
const MAX_MEGABYTES = 16;

export async function mergeCommand(files: string[], flags: Flags): Promise<number> {
  const results: ArenaResult[] = [];
  for (const file of files) {
    const text = await readText(file, MAX_MEGABYTES);
    try {
      results.push(JSON.parse(text));
    } catch {
      refuse(`${file} is not JSON. Make it with simulate --json.`);
    }
  }
  try {
    return report(mergeResults(results), flags);
  } catch (error) {
    if (!isGameError(error)) throw error;
    return refuse(error.message.replace(/\bresult (\d+)/gi, (_, number) => files[number - 1]));
  }
}
