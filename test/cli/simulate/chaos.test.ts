// @module-tag long
// Kills workers and stops the command at random moments, and then resumes. PROPERTY_SEED picks other moments.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { seededRandom } from 'royal-rendezvous';
import { greedyBot, runArena } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { cwd, run, start, write } from '../../support/command.js';

const COUNT = 120;

// The bot uses its random numbers, and forfeits about one game in seven. In a worker, it prints its process id at each move.
write(
  'chaos.mjs',
  `import { lowCardBot, randomBot } from '${new URL('../../../dist/bots.js', import.meta.url)}';
  export function bot(view, random) {
    const roll = random();
    if (roll < 0.001) return 'I give up.';
    return roll < 0.1 ? randomBot(view, random) : lowCardBot(view);
  }
  export default (view, random) => {
    process.stderr.write('<' + process.pid + '>');
    return bot(view, random);
  };`,
);

/** Runs the command, and has `disturb` called with a worker's process id after each move of any worker. */
async function runDisturbed(line, disturb) {
  const child = start(line);
  const [closed, stdout] = [once(child, 'close'), text(child.stdout)];
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
    for (const [, pid] of String(chunk).matchAll(/<(\d+)>/g)) disturb(Number(pid), child);
  });
  const [status] = await closed;
  return { status, stdout: await stdout, stderr: stderr.replace(/<\d+>/g, '') };
}

test.skipIf(process.platform === 'win32')(
  'a run that is disturbed at random ends as an unbroken run does',
  async () => {
    const line = `simulate --bot chaos.mjs --rival greedy --count ${COUNT} --threads 2 --concurrency 3 --log chaos.log --resume --json`;
    const random = seededRandom(process.env.PROPERTY_SEED ?? 1);
    const killed = new Set();
    for (const signal of [
      'SIGINT',
      'SIGKILL',
      'SIGTERM',
      'SIGHUP',
      'SIGINT',
      'SIGKILL',
      'SIGINT',
      'SIGTERM',
    ]) {
      let movesLeft = 1 + Math.floor(random() * 2500);
      const { stderr } = await runDisturbed(line, (pid, command) => {
        if (--movesLeft === 0) command.kill(signal);
        if (movesLeft <= 0 || killed.has(pid) || random() > 0.002) return;
        killed.add(pid);
        process.kill(pid, 'SIGKILL');
      });
      expect(stderr).toMatch(/^(Interrupted\.\nTo continue.*\n)?$/);
      // The lock of a killed run would expire by itself, as `stops.test.ts` shows.
      rmSync(join(cwd, 'chaos.log.lock'), { recursive: true, force: true });
      expect(run('compare chaos.log chaos.log').stderr).toMatch(/^(.*has no games.*\n)?$/);
    }
    const result = JSON.parse((await runDisturbed(line, () => {})).stdout);
    const { bot } = await import(pathToFileURL(join(cwd, 'chaos.mjs')).href);
    expect(result).toMatchObject(
      runArena(bot, { count: COUNT, rival: greedyBot, label: 'chaos.mjs against greedy' }),
    );
    expect(result.gamesContinued).toBeGreaterThan(0);
    expect(result.faultCount).toBeGreaterThan(0);
  },
);
