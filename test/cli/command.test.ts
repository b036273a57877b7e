import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import {
  applyAction,
  createGame,
  formatActions,
  loadGame,
  parseActions,
  playedActions,
  playTurn,
  safePlays,
  saveGame,
} from 'royal-rendezvous';
import { greedyBot, randomBot, reviewGame, runArena } from 'royal-rendezvous/bots';
import { solve } from 'royal-rendezvous/solver';
import { expect, test } from 'vitest';

import { cwd, read, run, start, write } from '../support/command.js';

const firstDeal = createGame({ seed: 1 });

test('--help and --version', () => {
  expect(run('solve --help')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('Exit codes'),
  });
  expect(run('--version').stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
});

test("solve prints the line or solve's result, and its exit code is the verdict", () => {
  expect(JSON.parse(run('solve #0001 --json').stdout)).toEqual(solve(firstDeal));
  expect(run('solve 1').stdout.replaceAll('\n', ' ')).toContain(formatActions(solve(firstDeal).actions));
  expect(run('solve 771 --rules strict')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('unwinnable'),
  });
  expect(run('solve 1 --max-nodes 5').status).toBe(3);
});

test('play takes typed moves, saves after each and resumes', () => {
  const first = run('play 1 --save game.json', 'd\r\n2\n1\nh\nu\nr\nnonsense\n\nu\n');
  expect(first.stdout).toMatch(/Played the 3 of diamonds.*Chance\sof\swinning:\sover\s95%.*Undone.*Redone/s);
  expect(first.stderr).toMatch(/No foundation can take the 5 of hearts yet.*"nonsense"/s);
  expect(run('play --save game.json', 'r\nq\nd\n').status).toBe(0);
  expect(formatActions(playedActions(loadGame(read('game.json'))))).toBe('d r1oD d');
  expect(readdirSync(cwd).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test('a restart loses no move of a saved game', () => {
  run('play 1 --save restarted.json', 'd\nd\nrestart\n');
  expect(JSON.parse(read('restarted.json'))).toMatchObject({ actions: '', redo: 'd d' });
});

test('play never writes over another game or file', () => {
  write('other.json', saveGame(firstDeal));
  write('notes.txt', 'notes');
  expect(run('play 2 --save other.json', 'd\n').stderr).toContain('holds another game');
  expect(run('play --save notes.txt', 'd\n').status).toBe(2);
  expect(run('play 2', 'save notes.txt\n').stderr).toContain('exists already');
  expect(read('other.json')).toEqual(saveGame(firstDeal));
  expect(read('notes.txt')).toBe('notes');
});

test('play makes the safe plays when asked', () => {
  const { stdout } = run('play 1 --save auto.json', `a\n${'d\n'.repeat(76)}a\n`);
  const dealt = parseActions('d '.repeat(76)).reduce(applyAction, firstDeal);
  expect(stdout).toContain('No play is sure to be safe now.');
  expect(safePlays(dealt)).not.toEqual([]);
  expect(read('auto.json').trim()).toBe(saveGame(playTurn(dealt)));
  run('play --save auto.json', 'u\n');
  expect(loadGame(read('auto.json')).log).toEqual(dealt.log);
});

test('a typed line wins, and so does a bot', () => {
  expect(run('play 1', formatActions(solve(firstDeal).actions)).stdout).toContain('standard rules, won');
  expect(run('play 1 --bot strong')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('standard rules, won'),
  });
});

test('replay reads standard input and UTF-16', () => {
  write('wide.json', Buffer.from(`\ufeff${saveGame(firstDeal)}\r\n`, 'utf16le'));
  const piped = run('replay -', saveGame(firstDeal));
  expect(piped).toMatchObject({ status: 0, stdout: expect.stringContaining('[3D]') });
  expect(run('replay wide.json').stdout).toBe(piped.stdout);
});

test('simulate gives the same result on any number of threads, and separate ranges merge', {
  tags: 'long',
}, () => {
  const simulate = (options) =>
    run(`simulate --bot random --rival greedy --rules pysol --json ${options}`).stdout;
  const whole = simulate('--count 30 --threads 3');
  expect(JSON.parse(whole)).toMatchObject(
    runArena(randomBot, { count: 30, rival: greedyBot, rules: 'pysol', label: 'random against greedy' }),
  );
  write('a.json', simulate('--count 20 --threads 1'));
  write('b.json', simulate('--count 10 --from 32,020'));
  expect(JSON.parse(run('merge b.json a.json --json').stdout)).toEqual(JSON.parse(whole));
  expect(run('simulate --bot solver --from 5646 --count 3').stdout).toMatch(/won 2 of 3.*lost 1: 5647/s);
});

test("a user's bot is run, its faults are inert text, and what it prints stays out of the result", () => {
  write('bot.mjs', 'export default () => { console.log("thinking"); throw new Error("\\x1b[2Joops"); };');
  const { status, stdout } = run('simulate --bot bot.mjs --count 2');
  expect(status).toBe(1);
  expect(stdout).toEqual(expect.stringContaining('deal 32001, move 1: \\u{1b}[2Joops'));
  expect(stdout).not.toContain('thinking');
});

test.skipIf(process.platform === 'win32')('Ctrl-C prints what is done', async () => {
  write(
    'slow.mjs',
    'let moves = 0; export default () => { if (++moves === 5000) console.log("well under way"); return { type: "deal" }; };',
  );
  const child = start('simulate --bot slow.mjs --count 1,000,000,000 --threads 1 --json');
  const output = text(child.stdout);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
  expect(JSON.parse(await output).games).toBeGreaterThan(20);
});

test('a closed pipe is no error', async () => {
  const child = start('play 1 --bot greedy');
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test.each([
  ['', 'Name a command'],
  ['shuffle', 'no command "shuffle"'],
  ['solve', 'solve GAME'],
  ['solve 1.5', 'decimal point'],
  ['solve 1 --fast', '--fast'],
  ['solve 1 --count 3', 'does not take --count'],
  ['replay missing.json', 'no such file'],
  ['replay -', 'over the limit', ' '.repeat(1_000_001)],
  ['replay -', 'Action 2 cannot be played', saveGame(firstDeal).replace('"actions":""', '"actions":"d wsC"')],
  ['play --save no/such/folder.json', 'Cannot write'],
  ['simulate --bot nobody', 'no bot "nobody"'],
  ['simulate --rules poker', 'no rule set "poker"'],
  ['simulate --count 1e3', 'whole number'],
  ['merge -', 'not an arena result', '{}'],
])('mistake %#: %s', (line, message, input = '') => {
  const { status, stdout, stderr } = run(line, input);
  expect(status).toBe(2);
  expect(stdout).toBe('');
  expect(stderr).toEqual(expect.stringContaining(message));
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('--reserves reaches every command', () => {
  expect(run('play 1 --reserves 12 --bot strong').stdout).toMatch(/r12\n.*rules, (won|lost)/s);
  expect(run('solve 1 --reserves 12').stdout).toContain('standard rules, 12 reserves: winnable');
  expect(JSON.parse(run('simulate --count 2 --reserves 8 --json').stdout).reserveCount).toBe(8);
  expect(run('solve 1 --reserves 7').stderr).toContain('from 8 to 16');
});

test('review draws the chance and names the mistakes, or prints the review as JSON', { tags: 'long' }, () => {
  const game = parseActions('d '.repeat(30)).reduce(applyAction, firstDeal);
  write('hasty.json', saveGame(game));
  expect(run('review hasty.json').stdout).toMatch(
    /100% \|#.*0% \+-+!.*your\schoices\scost.*At move \d+ you chose to deal/s,
  );
  expect(JSON.parse(run('review - --json', saveGame(game)).stdout)).toEqual(reviewGame(game));
});
