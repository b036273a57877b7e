// @module-tag long
// A worker is an ordinary child process: it gets the terminal's signals, flushes its output, and can be debugged.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { cwd, main, read, run, start, write } from '../../support/command.js';

const BOTS = new URL('../../../dist/bots.js', import.meta.url);
const writeBot = (name, atLoad, atMove) =>
  write(
    name,
    `import { greedyBot } from '${BOTS}';
    import * as fs from 'node:fs';
    import { spawn } from 'node:child_process';
    import { setTimeout as wait } from 'node:timers/promises';
    ${atLoad};
    export default async (view) => { ${atMove}; return greedyBot(view); };`,
  );

/** A process that has ended may stay in the table as a zombie, since a container has nobody to collect orphans. */
function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Starts the command as the leader of a process group, as a shell does, and waits for the bot to print a number. */
async function startInGroup(line) {
  const child = start(line, process.env, { detached: true });
  const [printed] = await Promise.race([once(child.stderr, 'data'), once(child.stdout, 'data')]);
  return { child, pid: Number(/\d+/.exec(printed)) };
}

describe.runIf(process.platform === 'linux')('a worker', () => {
  const PROGRAM = "console.error(spawn('sleep', ['600']).pid + '')";
  test.each([
    ['SIGINT', 'simulate --threads 1', `${PROGRAM}; await wait(600_000)`, ''],
    ['SIGINT', 'simulate --threads 1', '', `${PROGRAM}; await wait(600_000)`],
    ['SIGQUIT', 'simulate --threads 1', '', `${PROGRAM}; await wait(600_000)`],
    ['SIGINT', 'play 1', '', `${PROGRAM}; await wait(600_000)`],
  ])("lets %s reach its bot's programs, in %s, case %#", async (signal, command, atLoad, atMove) => {
    writeBot('starter.mjs', atLoad, atMove);
    const { child, pid } = await startInGroup(`${command} --bot starter.mjs`);
    expect(isRunning(pid)).toBe(true);
    process.kill(-child.pid, signal);
    await once(child, 'close');
    await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false);
  });

  test.each(['SIGKILL', 'SIGINT'])(
    'in an endless loop does not outlive a command that gets %s',
    async (signal) => {
      writeBot('endless.mjs', '', "fs.writeSync(2, process.pid + ''); for (;;);");
      const { child, pid } = await startInGroup('simulate --bot endless.mjs --threads 1');
      expect(isRunning(pid)).toBe(true);
      child.kill(signal);
      await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false);
    },
  );

  test('is suspended with the command, and that time is not held against its bot', async () => {
    writeBot(
      'paced.mjs',
      'let moves = 0',
      "if (++moves < 5) { console.error('1'); await wait(300); } fs.writeFileSync('moves', moves + '')",
    );
    const { child } = await startInGroup('simulate --bot paced.mjs --count 1 --move-time-ms 2000 --json');
    const stdout = text(child.stdout);
    await once(child.stderr, 'data');
    process.kill(-child.pid, 'SIGSTOP');
    await wait(100);
    const moves = read('moves');
    await wait(2500);
    expect(read('moves')).toBe(moves);
    process.kill(-child.pid, 'SIGCONT');
    expect(JSON.parse(await stdout)).toMatchObject({ undecided: 0, faults: [] });
  });

  test('that cannot be started is a plain error', () => {
    const command = `ulimit -n 40; exec "${process.execPath}" "${main}" simulate --bot greedy --threads 60`;
    const { status, stderr } = spawnSync('sh', ['-c', command], { encoding: 'utf8' });
    expect(stderr).toMatch(/^royal-rendezvous: Cannot start a worker: .*EMFILE.*\n$/);
    expect(status).toBe(2);
  });
});

test('at a normal end, all that a bot has written to a stream or to a slow pipe arrives', async () => {
  writeBot(
    'writer.mjs',
    "const stream = fs.createWriteStream('stream.txt'); let moves = 0; process.on('exit', () => fs.writeFileSync('total', moves + ''))",
    "moves++; stream.write('line\\n'); console.log('x'.repeat(4000))",
  );
  const child = start('simulate --bot writer.mjs --count 3 --threads 1');
  await wait(3000);
  const printed = await text(child.stderr);
  const moves = Number(read('total'));
  expect(moves).toBeGreaterThan(300);
  expect(printed.match(/\n/g)).toHaveLength(moves);
  expect(read('stream.txt')).toBe('line\n'.repeat(moves));
});

test('a bot can be debugged and profiled', () => {
  writeBot('profiled.mjs', '', '');
  const line = 'simulate --bot profiled.mjs --count 2 --threads 2';
  const { stderr } = run(line, '', { ...process.env, NODE_OPTIONS: '--inspect=127.0.0.1:29229' });
  expect(new Set(stderr.match(/(?<=listening on ws:\/\/127.0.0.1:)\d+/g)).size).toBe(3);
  spawnSync(process.execPath, ['--cpu-prof', '--cpu-prof-dir=profiles', main, ...line.split(' ')], { cwd });
  const profiles = readdirSync(join(cwd, 'profiles')).map((name) => read(join('profiles', name)));
  expect(profiles.filter((profile) => profile.includes('profiled.mjs'))).toHaveLength(2);
});
