import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { gameStatus, parseShareCode } from 'royal-rendezvous';
import { greedyBot, lowCardBot, randomBot, runArena } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { cwd, read, run, start, write } from '../../support/command.js';

const BOTS = new URL('../../../dist/bots.js', import.meta.url);
// Users have stored logs like this one. Never regenerate it.
const stored = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const FIXTURE = stored('v1-simulate.log');
const entriesOf = (name) => read(name).trim().split('\n').map(JSON.parse);
const jsonOf = (line, env) => JSON.parse(run(`${line} --json`, '', env).stdout);
function resultOf(line) {
  const { gamesFromLog: _, gamesContinued: __, player: ___, ...result } = jsonOf(line);
  return result;
}
const GREEDY = 'simulate --bot greedy --threads 2';

test('however often a run is killed and its bot throws, it ends with the result of an unbroken run', {
  tags: 'long',
}, async () => {
  write(
    'shaky.mjs',
    `import { greedyBot } from '${BOTS}';
    export default (view, random) => {
      if (Math.random() < 0.001) throw new Error('rate limit');
      return greedyBot(view);
    };`,
  );
  const line = 'simulate --bot shaky.mjs --threads 2 --concurrency 3 --count 60 --log killed.log --resume';
  const size = () => (existsSync(join(cwd, 'killed.log')) ? statSync(join(cwd, 'killed.log')).size : 0);
  for (const delay of [0, 7]) {
    const [before, child] = [size(), start(line)];
    const exit = once(child, 'exit');
    while (size() === before && child.exitCode === null) await wait(2);
    await wait(delay);
    child.kill('SIGKILL');
    await exit;
    // The lock would lapse by itself, as `stops.test.ts` shows.
    rmSync(join(cwd, 'killed.log.lock'), { recursive: true });
  }
  expect(read('killed.log').split('\n').length).toBeLessThan(60);
  for (let runs = 0; run(line).status !== 0; runs++) expect(runs).toBeLessThan(20);
  expect(resultOf(line)).toEqual(runArena(greedyBot, { count: 60, label: 'shaky.mjs' }));
  const entries = entriesOf('killed.log').filter(({ fault, version }) => !fault && version === 1);
  expect(entries.length).toBe(60);
  expect(entries.some(({ continued }) => continued)).toBe(true);
  expect(parseShareCode(entries[0].shareCode)).toMatchObject({ seed: entries[0].deal });
  expect(gameStatus(parseShareCode(entries[0].shareCode))).toBe(entries[0].outcome);
});

test('a last line that is cut short is played again, wherever it is cut', { tags: 'long' }, () => {
  const line = 'simulate --bot greedy --rival solver --threads 1 --from 998 --count 3 --log cut.log';
  const [result, whole] = [resultOf(line), read('cut.log')];
  write('cut.log', whole + '\0'.repeat(4096));
  expect(resultOf(line)).toEqual(result);
  expect(read('cut.log')).toEqual(whole);
  for (const length of [5, whole.indexOf('\n') + 40, whole.length - 2, whole.length - 1]) {
    write('cut.log', whole.slice(0, length));
    expect(resultOf(line)).toEqual(result);
    expect(read('cut.log')).toEqual(whole);
  }
});

test('a cut line costs one game, wherever it stands', { tags: 'long' }, () => {
  const line = 'simulate --bot greedy --threads 1 --count 3 --log joined.log';
  const result = resultOf(line);
  const [first, second, third] = read('joined.log').split(/(?<=\n)/);
  for (const cut of [
    second.slice(0, 4),
    second.slice(0, 90),
    `${second.slice(0, 90)}\0\0`,
    `${second.slice(0, 90)}\r\n`,
  ]) {
    write('joined.log', first + cut + third);
    const { stdout, stderr } = run(`${line} --json`);
    expect(JSON.parse(stdout)).toMatchObject({ ...result, gamesFromLog: 2, gamesContinued: 0 });
    expect(stderr).toContain('Line 2 of joined.log was cut short');
  }
});

test('a faulted game goes on from its position, and no move is asked for twice', () => {
  write(
    'limited.mjs',
    `import { randomBot } from '${BOTS}';
    export default (view, random) => {
      const action = randomBot(view, random);
      if (process.env.LIMITED && view.stockCount < 40) throw new Error('rate limit');
      console.log('asked');
      return action;
    };`,
  );
  const line = 'simulate --bot greedy --rival limited.mjs --count 4';
  const unbroken = run(`${line} --json`);
  const faulted = run(`${line} --log on.log --resume --json`, '', { ...process.env, LIMITED: '1' });
  const resumed = run(`${line} --log on.log --resume --json`);
  expect(JSON.parse(faulted.stdout).rival.faultCount).toBe(4);
  expect(JSON.parse(resumed.stdout)).toEqual({
    ...JSON.parse(unbroken.stdout),
    gamesFromLog: 0,
    gamesContinued: 4,
  });
  expect(faulted.stderr + resumed.stderr).toBe(unbroken.stderr);
  expect(run(`${line} --log on.log --resume`).stdout).toContain('continued after a fault: 4');
  write('on.json', resumed.stdout);
  expect(jsonOf('merge on.json').gamesContinued).toBe(4);
});

test("a bot of one's own goes on with a log only if its user says so, and its label and its file guard against a slip", {
  tags: 'long',
}, () => {
  const source = `export { greedyBot as default } from '${BOTS}'; export const label = process.env.MODEL;`;
  const tryRun = (options, env = {}) =>
    run(`simulate --threads 1 --log who.log ${options}`, '', { ...process.env, ...env });
  const refusal = (pattern) => ({ status: 2, stderr: expect.stringMatching(pattern) });
  write('who.mjs', source);
  write('renamed.mjs', source);
  tryRun('--bot who.mjs --count 1');
  expect(tryRun('--bot who.mjs --count 2')).toMatchObject(refusal('add --resume'));
  expect(tryRun('--bot renamed.mjs --count 1 --resume')).toMatchObject(refusal('another run'));
  for (const bot of ['who.mjs', 'renamed.mjs'])
    expect(tryRun(`--bot ${bot} --label who.mjs --count 1 --resume`)).toMatchObject({
      status: 0,
      stderr: '',
    });

  expect(tryRun('--bot who.mjs --resume --same-bot', { MODEL: 'large' })).toMatchObject(
    refusal('another run'),
  );
  expect(tryRun('--bot who.mjs --resume --label other')).toMatchObject(refusal('another run'));
  expect(tryRun('--bot greedy --same-bot')).toMatchObject(refusal('another run'));

  const labelled = 'simulate --bot who.mjs --label trial --count 1 --log trial.log --resume';
  run(labelled, '', { ...process.env, MODEL: 'small' });
  expect(run(labelled, '', { ...process.env, MODEL: 'large' })).toMatchObject(
    refusal(/as small as trial.*changed to.*as large as trial/),
  );

  write('who.mjs', `${source} // edited`);
  expect(tryRun('--bot who.mjs --count 1 --resume')).toMatchObject(refusal(/changed.*--same-bot.*--log/s));
  expect(tryRun('--bot who.mjs --count 2 --resume --same-bot').status).toBe(0);
  expect(tryRun('--bot who.mjs --count 2 --resume').status).toBe(0);

  write(
    'later.json',
    run('simulate --bot who.mjs --label who.mjs --from 5 --count 1 --log later.log --json').stdout,
  );
  write('both.log', read('who.log') + read('later.log'));
  expect(run('compare both.log both.log').stderr).toContain('Line 3 of both.log is from another version');
  write('first.json', run('simulate --bot renamed.mjs --label who.mjs --count 1 --json').stdout);
  expect(run('merge first.json later.json')).toMatchObject(refusal('different bots'));
  expect(jsonOf('merge first.json later.json --same-bot').games).toBe(2);
});

test('a built-in bot is the same under either name, and a label names the player', () => {
  run('simulate --bot low-card --count 1 --log named.log');
  expect(jsonOf('simulate --bot lowCardBot --count 2 --log named.log')).toMatchObject({
    label: 'low-card',
    gamesFromLog: 1,
  });
  write('labelled.mjs', `export { greedyBot as default } from '${BOTS}'; export const label = 'small';`);
  expect(jsonOf('simulate --bot labelled.mjs --rival random --count 1').label).toBe('small against random');
  expect(jsonOf('simulate --bot labelled.mjs --label mine --count 1').label).toBe('mine');
});

test("a log of the first strongBot still compares, and today's strongBot does not continue it", () => {
  write('strong-1.log', stored('v1-simulate-strong.log'));
  const line = 'simulate --bot strong --reserves 10 --count 3 --threads 1 --log';
  expect(run(`${line} strong-1.log`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"strong 1"'),
  });
  expect(read('strong-1.log')).toBe(stored('v1-simulate-strong.log'));
  run(`${line} strong-2.log`);
  expect(jsonOf('compare strong-1.log strong-2.log')).toMatchObject({
    games: 3,
    wins: 2,
    player: 'strong 1 against strong 2',
  });
});

// If one of these fails, the bot has changed. Raise its version in `load-player.ts`, and pin its new games beside that.
test.each([
  ['random 1', 'Acjr 0IEv ExQF 1kmi'],
  ['greedy 1', 'NsMe 7g1b K8og Y9Oh'],
  ['low-card 1', '7tbQ 8DDq 48ge X5ij'],
  ['strong 2', 'Vl7U NAAC Hxrf 0pcM'],
  ['expert 2', 'YVKb O9A4 0Obh 5F0v'],
])('the games of %s', { tags: 'long' }, (player, checksums) => {
  const [bot] = player.split(' ');
  run(`simulate --bot ${bot} --reserves 10 --count 4 --threads 1 --log ${bot}.v.log`);
  const entries = entriesOf(`${bot}.v.log`);
  expect(entries[0].player).toEqual(player);
  expect(entries.map(({ shareCode }) => shareCode.slice(-4)).join(' ')).toEqual(checksums);
});

test('a second run on a log is refused, and games are kept when the log is replaced', {
  tags: 'long',
}, async () => {
  write(
    'gated.mjs',
    `import { existsSync } from 'node:fs';
    import { greedyBot } from '${BOTS}';
    let games = 0;
    export default async (view) => {
      if (view.log.length === 1 && ++games === 2) {
        console.log('waiting');
        while (!existsSync('go')) await new Promise((wake) => setTimeout(wake, 20));
      }
      return greedyBot(view);
    };`,
  );
  const line = 'simulate --bot gated.mjs --threads 1 --count 3 --log busy.log --resume';
  const child = start(line);
  await once(child.stderr, 'data');
  expect(run(line)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Another run.*delete the folder busy.log.lock/),
  });
  write('copy.log', read('busy.log'));
  renameSync(join(cwd, 'copy.log'), join(cwd, 'busy.log'));
  write('go', '');
  expect((await once(child, 'exit'))[0]).toBe(0);
  expect(entriesOf('busy.log').filter(({ version }) => version === 1).length).toBe(3);
  expect(existsSync(join(cwd, 'busy.log.lock'))).toBe(false);
});

test('two finished games of one deal that disagree count once, with a note', () => {
  write('twice.log', FIXTURE + FIXTURE.replace('"lost","cardsPlayed":64', '"won","cardsPlayed":92'));
  const { stdout, stderr } = run('compare twice.log twice.log --json');
  expect(JSON.parse(stdout)).toMatchObject({ games: 4, wins: 0 });
  expect(new Set(stderr.trim().split('\n'))).toEqual(
    new Set(['Deal 0 has two finished games that differ. Only the first counts.']),
  );
});

test('the longest result that simulate writes can be merged', () => {
  const thrower = () => {
    throw new Error('限'.repeat(200));
  };
  const result = runArena(thrower, { count: 1000, rival: thrower });
  write('long.json', JSON.stringify(result));
  expect(statSync(join(cwd, 'long.json')).size).toBeGreaterThan(1_000_000);
  expect(run('merge long.json')).toMatchObject({
    status: 1,
    stderr: '',
    stdout: expect.stringContaining('faults: 1000'),
  });
});

test('a stored log opens whole, and only its faults and its gaps are played', () => {
  write('flaky.mjs', `export { greedyBot as default } from '${BOTS}';`);
  write('stored.log', FIXTURE);
  expect(resultOf('compare stored.log stored.log')).toMatchObject({
    games: 4,
    undecided: 1,
    faults: [
      { deal: '1', step: 1, message: 'rate limit ⏳', shareCode: expect.stringMatching(/^2C1n1--0-/) },
    ],
  });
  const result = resultOf(
    'simulate --bot flaky.mjs --rules strict --reserves 12 --from 0 --count 5 --threads 1 --log stored.log --resume --same-bot',
  );
  expect(result).toEqual(
    runArena(greedyBot, { from: 0, count: 5, rules: 'strict', reserveCount: 12, label: 'flaky.mjs' }),
  );
  expect(read('stored.log').startsWith(FIXTURE)).toBe(true);
  expect(
    entriesOf('stored.log')
      .slice(4)
      .map(({ deal }) => deal),
  ).toEqual(['4', '1']);
  expect(resultOf('compare stored.log stored.log').faults).toEqual([]);
});

test('the logs and the result of the second release open, resume, compare and merge', () => {
  write('edited.log', stored('v1-simulate-edited.log'));
  write('built-in.log', stored('v1-simulate-built-in.log'));
  write('old.json', stored('simulate-result.json'));
  const { gamesFromLog: _, ...old } = JSON.parse(read('old.json'));
  expect(jsonOf('merge old.json')).toEqual(old);
  expect(jsonOf('compare edited.log built-in.log')).toMatchObject({
    label: 'small model against mine',
    games: 3,
    gamesContinued: 2,
    leftOut: 2,
  });
  expect(jsonOf('simulate --bot low-card --label mine --count 4 --log built-in.log')).toMatchObject({
    games: 4,
    gamesFromLog: 3,
  });

  write('small.mjs', `export { lowCardBot as default } from '${BOTS}'; export const label = 'small model';`);
  const line = 'simulate --bot small.mjs --rival greedy --threads 1';
  expect(run(`${line} --count 5 --log edited.log --resume`).stderr).toContain('add --same-bot');
  const { stdout } = run(`${line} --count 5 --log edited.log --resume --same-bot --json`);
  expect(JSON.parse(stdout)).toMatchObject({
    ...runArena(lowCardBot, { count: 5, rival: greedyBot, label: old.label }),
    gamesContinued: 3,
  });
  write('new.json', run(`${line} --from 32005 --count 1 --json`).stdout);
  expect(jsonOf('merge old.json new.json').games).toBe(6);
  // From here on, the log knows the bot's file.
  write('small.mjs', `${read('small.mjs')} // edited`);
  expect(run(`${line} --log edited.log --resume`).stderr).toContain('has changed');
});

test('a stopped run of the third release opens with its unfinished games, and resumes', () => {
  write('third.log', stored('v2-simulate-stopped.log'));
  write('third.json', stored('simulate-result-stopped.json'));
  const { gamesFromLog: _, ...old } = JSON.parse(read('third.json'));
  expect(jsonOf('merge third.json')).toEqual(old);
  expect(jsonOf('compare third.log third.log')).toMatchObject({
    games: 9,
    wins: 1,
    undecided: 5,
    faultCount: 1,
  });

  const mixed = (view, random) => (random() < 0.1 ? randomBot(view, random) : greedyBot(view));
  write(
    'mixed.mjs',
    `import { greedyBot, randomBot } from '${BOTS}';
    export default (view, random) => (random() < 0.1 ? randomBot(view, random) : greedyBot(view));`,
  );
  expect(
    resultOf(
      'simulate --bot mixed.mjs --label mixed --from 32003 --count 12 --log third.log --resume --same-bot',
    ),
  ).toEqual(runArena(mixed, { from: 32003, count: 12, label: 'mixed' }));
});

test('the logs that the third release spoilt open and resume', () => {
  write('died.log', stored('v1-simulate-won-with-fault.log'));
  expect(jsonOf('compare died.log died.log')).toMatchObject({ games: 2, wins: 2, faults: [] });
  expect(resultOf('simulate --bot low-card --label dies.mjs --count 3 --log died.log --same-bot')).toEqual(
    runArena(lowCardBot, { count: 3, label: 'dies.mjs' }),
  );
  write('rival.log', stored('v1-simulate-lost-rival.log'));
  expect(jsonOf('compare rival.log rival.log')).toMatchObject({ label: 'greedy against greedy', games: 3 });
  expect(resultOf('simulate --bot greedy --rival random --count 3 --log rival.log')).toEqual(
    runArena(greedyBot, { count: 3, rival: randomBot, label: 'greedy against random' }),
  );
});

test('a label is only a name, even if it has the word "against" in it', () => {
  const launch = (...words) =>
    run(['simulate', '--bot', 'greedy', '--count', '1', '--log', 'pair.log', ...words]);
  write('a against b.mjs', `export { randomBot as default } from '${BOTS}';`);
  launch('--rival', 'a against b.mjs');
  expect(jsonOf('compare pair.log pair.log').label).toBe('greedy against greedy');
  const before = read('pair.log');
  expect(launch('--label', 'greedy against a against b.mjs', '--same-bot', '--count', '2')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/with a rival; not .*no rival/),
  });
  expect(read('pair.log')).toBe(before);
});

test('an outage is not scored as losses', () => {
  write(
    'outage.mjs',
    `import { lowCardBot } from '${BOTS}';
    let moves = 0;
    export default (view) => {
      if (++moves > process.env.MOVES) throw new Error('401');
      return lowCardBot(view);
    };`,
  );
  const line = 'simulate --bot outage.mjs --count 12 --threads 1 --log';
  run(`${line} clean.log`);
  run(`${line} outage.log`, '', { ...process.env, MOVES: '400' });
  const { undecided, lostDeals, rival } = jsonOf('compare outage.log clean.log');
  expect({ undecided, lostDeals }).toEqual({ undecided: 10, lostDeals: [] });
  expect(rival.leadInterval[0]).toBeLessThan(rival.lead);
  expect(rival.leadInterval[1]).toBeGreaterThan(0);
  expect(run('compare outage.log clean.log').stdout).toMatch(
    /with 10 undecided: 16.667% to 100.000%.*lead is -[\d.]+% to [\d.]+%/s,
  );
});

test('what is said of a log is plain and true', () => {
  const first = run('simulate --bot greedy --rival low-card --count 1 --log plain.log').stdout;
  expect(first).toMatch(/deal 32000\n.*trails by 100/s);
  expect(run('review plain.log').stderr).toContain('a log of simulate');
});

const OWN = 'simulate --bot flaky.mjs --rules strict --reserves 12';
test.each([
  ['another run', FIXTURE, OWN.replace('flaky.mjs', 'greedy')],
  ['another run', FIXTURE, OWN.replace('strict', 'pysol')],
  ['another run', FIXTURE, OWN.replace('12', '13')],
  ['not JSON', 'Buy milk', OWN],
  ['not JSON', `${FIXTURE}Buy milk`, OWN],
  ['damaged', FIXTURE.replace('"deal":"1"', '"deal":"7"'), OWN],
  ['not a log entry', '{"format":"royal-rendezvous","version":1}', OWN],
  ['newer version', FIXTURE.replace('"version":1', '"version":4'), OWN],
  ['damaged', FIXTURE.replace('"deal":"0"', '"deal":"x"'), OWN],
])('a file that is no log of this run is left alone: %s, %#', (message, text, line) => {
  write('other.log', text);
  const { status, stderr } = run(`${line} --count 1 --log other.log`);
  expect(status).toBe(2);
  expect(stderr).toEqual(expect.stringContaining(message));
  expect(read('other.log')).toEqual(text);
});

test('compare gives the paired lead over the deals that two logs share', { tags: 'long' }, () => {
  run('simulate --bot low-card --count 12 --log a.log');
  run(`${GREEDY} --from 32003 --count 11 --log b.log`);
  const shared = runArena(lowCardBot, {
    from: 32003,
    count: 9,
    rival: greedyBot,
    label: 'low-card against greedy',
  });
  expect(resultOf('compare a.log b.log')).toEqual({ ...shared, leftOut: 5 });
  expect(run('compare a.log b.log').stdout).toMatch(
    /leads by .*interval.*left out: 5 \(3 only in a.log, 2 only in b.log\)/s,
  );
  // Every line counts, whatever gaps the log has.
  run('simulate --bot low-card --from 1 --count 2 --log a.log');
  write('a.log', read('a.log').replace(/^.*"deal":"32005".*\n/m, ''));
  expect(jsonOf('compare a.log a.log')).toMatchObject({ games: 13, leftOut: 0 });
  write('strict.log', FIXTURE);
  expect(run('compare a.log strict.log')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('strict rules, 12 reserves'),
  });
});

test('a module may export { act }, which is told to stop at its time limit', () => {
  write(
    'act.mjs',
    `import { greedyBot } from '${BOTS}';
    export default { act(view, { signal }) {
      if (view.log[0].reserves[0].id !== '3D-1') return greedyBot(view);
      return new Promise((_, reject) => signal.addEventListener('abort', () => reject(console.error('cancelled'))));
    } };`,
  );
  const { stdout, stderr } = run(
    'simulate --bot act.mjs --from 1 --count 2 --threads 1 --move-time-ms 500 --json',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    games: 2,
    faults: [{ deal: '1', message: expect.stringContaining('500 ms') }],
  });
  expect(stderr).toBe('cancelled\n');
});
