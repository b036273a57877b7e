import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The exit codes that SAT solvers agree on. */
const VERDICTS = { 10: 'winnable', 20: 'unwinnable' };

/** Has an outside SAT solver decide a formula. */
export function decideOutside(formula, program, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'royal-rendezvous-'));
  const file = join(folder, 'position.cnf');
  writeFileSync(file, formula);
  const { status, error } = spawnSync(program, [...flags, file], { stdio: 'ignore' });
  rmSync(folder, { recursive: true });
  if (!VERDICTS[status]) throw error ?? new Error(`${program} ended with ${status}`);
  return VERDICTS[status];
}
