// Runs that are stopped or killed, with a bot that pays for each move.
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import { greedyBot, randomBot, runArena } from 'royal-rendezvous/bots';
import { describe, expect, test } from 'vitest';
import { cwd, read, run, start, write } from '../../support/command.js';

const BOTS = new URL('../../../dist/bots.js', import.meta.url);
const [FROM, COUNT, IN_FLIGHT] = [32003, 12, 4];
const mixed = (view, random) => (random() < 0.1 ? randomBot(view, random) : greedyBot(view));
let moves = 0;
const unbroken = runArena((view, random) => ++moves && mixed(view, random), {
  from: FROM,
  count: COUNT,
  label: 'paid.mjs',
});

// It prints a dot for each move. After `STALL` moves it answers no more.
write(
  'paid.mjs',
  `import { greedyBot, randomBot } from '${BOTS}';
  let moves = 0;
  export default async (view, random) => {
    process.stderr.write('.');
    if (++moves > Number(process.env.STALL)) await new Promise(() => {});
    const action = random() < 0.1 ? randomBot(view, random) : greedyBot(view);
    await new Promise(setImmediate);
    return action;
  };`,
);
const lineFor = (log) =>
  `simulate --bot paid.mjs --from ${FROM} --count ${COUNT} --threads 1 --concurrency ${IN_FLIGHT} --log ${log} --resume --json`;
const dotsIn = (stderr) => /^\.*/.exec(stderr)[0].length;

/** Starts a run, and gives it once its bot has stalled. */
async function stalled(log, after) {
  const child = start(lineFor(log), { ...process.env, STALL: String(after) });
  const [stdout, closed] = [text(child.stdout), once(child, 'close')];
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  while (dotsIn(stderr) < after + IN_FLIGHT) await wait(5);
  return async (signal) => {
    child.kill(signal);
    return { status: (await closed)[0], stdout: await stdout, stderr };
  };
}

describe.skipIf(process.platform === 'win32').concurrent('a run', () => {
  test('that is stopped at many moments pays twice for one move a game, and reports every game that it started', {
    tags: 'long',
  }, async () => {
    let paid = 0;
    const moments = [1, 530, 30, 30, 440];
    for (const [at, after] of moments.entries()) {
      const { status, stdout, stderr } = await (await stalled('stopped.log', after))(
        at % 2 ? 'SIGTERM' : 'SIGINT',
      );
      paid += dotsIn(stderr);
      const { games, wins, undecided, dealsLeft, faults } = JSON.parse(stdout);
      expect({ status, undecided, faults }).toEqual({ status: 130, undecided: IN_FLIGHT, faults: [] });
      expect(games + dealsLeft).toBe(COUNT);
      const compared = JSON.parse(run('compare stopped.log stopped.log --json').stdout);
      expect(compared).toMatchObject({ games, wins, undecided });
    }
    const { stdout, stderr } = run(lineFor('stopped.log'));
    expect(JSON.parse(stdout)).toMatchObject(unbroken);
    expect(paid + dotsIn(stderr)).toBe(moves + moments.length * IN_FLIGHT);
  });

  test('that has lost its lock while it was suspended writes nothing more', { tags: 'long' }, async () => {
    const stop = await stalled('taken.log', 40);
    // Another run has taken the lock, and has ended.
    rmSync(join(cwd, 'taken.log.lock'), { recursive: true });
    const before = read('taken.log');
    expect(await stop('SIGINT')).toMatchObject({ status: 2, stderr: expect.stringContaining('another run') });
    expect(read('taken.log')).toBe(before);
  });

  test('that is killed has logged its positions, each once, and its lock lapses', {
    tags: 'long',
  }, async () => {
    const kill = await stalled('killed.log', 40);
    const lines = () => (existsSync(join(cwd, 'killed.log')) ? read('killed.log').split('\n').length - 1 : 0);
    while (lines() < IN_FLIGHT) await wait(20);
    await kill('SIGKILL');
    const stop = await stalled('killed.log', 0);
    await stop('SIGINT');
    expect(lines()).toBe(IN_FLIGHT);
    const { stdout, stderr } = run(lineFor('killed.log'));
    expect(JSON.parse(stdout)).toMatchObject(unbroken);
    expect(dotsIn(stderr)).toEqual(moves - 40);
  });
});

test('the games of a random bot end as they would have, though another game ends their worker', () => {
  write(
    'crash.mjs',
    `import { existsSync, writeFileSync } from 'node:fs';
    import { randomBot } from '${BOTS}';
    export default async (view, random) => {
      const action = randomBot(view, random);
      await new Promise(setImmediate);
      if (view.stockCount === 40 && !existsSync('crashed')) process.exit(writeFileSync('crashed', ''));
      return action;
    };`,
  );
  // One crash is one failure, however many games it interrupts, so the run goes on with the last two deals.
  const line =
    'simulate --bot crash.mjs --count 14 --threads 1 --concurrency 12 --log crash.log --resume --json';
  expect(JSON.parse(run(line).stdout)).toMatchObject({ games: 14, undecided: 12, faultCount: 12 });
  expect(JSON.parse(run(line).stdout)).toMatchObject(runArena(randomBot, { count: 14, label: 'crash.mjs' }));
});

test('a bot that fails in every game stops the run, names its line, and can be resumed', () => {
  write(
    'key.mjs',
    `import { greedyBot } from '${BOTS}';\nexport default (view) => process.env.KEY.length && greedyBot(view);`,
  );
  const line = 'simulate --bot key.mjs --count 14 --threads 1 --log key.log --resume --json';
  expect(run(line)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/10 times in a row.*'length'.*at key.mjs:2\).*--resume/s),
  });
  expect(JSON.parse(run(line, '', { ...process.env, KEY: 'k' }).stdout)).toMatchObject({
    ...runArena(greedyBot, { count: 14, label: 'key.mjs' }),
    gamesContinued: 10,
  });
});

test('games that keep failing come last, and each gets its turn', () => {
  write('never.mjs', 'export default () => { throw new Error("down"); };');
  const line = 'simulate --bot never.mjs --from 1 --count 25 --threads 1 --log never.log --resume';
  for (let runs = 0; runs < 5; runs++) run(line);
  const deals = read('never.log')
    .trim()
    .split('\n')
    .map((text) => Number(JSON.parse(text).deal));
  expect(deals).toEqual(Array.from({ length: 50 }, (_, at) => (at % 25) + 1));
});
