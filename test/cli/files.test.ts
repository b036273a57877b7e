import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { greedyBot, runArena } from '../../src/bots.js';
import {
  applyAction,
  createGame,
  deal,
  formatShareCode,
  gameStatus,
  loadGame,
  parseActions,
  saveGame,
} from '../../src/index.js';
import { cwd, main, read, run, start, write } from '../support/command.js';
import { after } from '../support/games.js';

const game = applyAction(createGame({ seed: 1, rules: 'strict' }), deal());
const code = formatShareCode(game);

test.each(['play', 'solve', 'replay'])('%s takes a game in every form', (command) => {
  write('game.json', saveGame(game));
  write('big-endian.json', Buffer.from(`\ufeff${saveGame(game)}`, 'utf16le').swap16());
  const expected = run(`${command} game.json`).stdout;
  expect(expected).toContain('strict rules');
  for (const [operand, input] of [
    [code],
    [`https://example.com/?a=b#game=${code}`],
    ['big-endian.json'],
    ['-', saveGame(game)],
    ['-', code],
  ]) {
    expect(run(`${command} ${operand}`, input)).toMatchObject({ status: 0, stdout: expected });
  }
  expect(run(`${command} 1 --rules pysol`).stdout).toContain('pysol rules');
  expect(run(`${command} ${code} --rules pysol`).stderr).toContain('That game has strict rules');
  expect(run(`${command} ${code.slice(0, -1)}`).stderr).toContain('damaged or cut short');
});

test('a file that changes during play is kept, and the game can be saved elsewhere', async () => {
  const child = start('play 1 --save shared.json');
  const errors = text(child.stderr);
  await once(child.stdout, 'data');
  write('shared.json', saveGame(game));
  child.stdout.resume();
  child.stdin.end('d\nd\nsave mine.json\n');
  expect(await errors).toMatch(/another program has changed it.*Your game is 10n1-0-0-/s);
  await once(child, 'close');
  expect(read('shared.json')).toEqual(saveGame(game));
  expect(loadGame(read('mine.json')).waste.length).toBe(2);
});

test.skipIf(process.platform === 'win32')(
  'a save keeps its mode and its links, and clears only its own leftovers',
  () => {
    symlinkSync('real.json', join(cwd, 'link.json'));
    write('real.json.rr-99.tmp', '');
    write('real.json.mine.tmp', '');
    run('play 1 --save link.json');
    chmodSync(join(cwd, 'real.json'), 0o600);
    run('play --save link.json', 'd\n');
    expect(loadGame(read('real.json')).waste).toHaveLength(1);
    expect(lstatSync(join(cwd, 'link.json')).isSymbolicLink()).toBe(true);
    expect(statSync(join(cwd, 'real.json')).mode & 0o777).toBe(0o600);
    expect(readdirSync(cwd).filter((name) => name.endsWith('.tmp'))).toEqual(['real.json.mine.tmp']);
    chmodSync(join(cwd, 'real.json'), 0o444);
    expect(run('play --save link.json', 'd\n')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('read-only'),
    });
  },
);

test('--save on a huge file is refused without reading it', () => {
  write('huge.bin', '');
  // Past 2 GiB, reading the file whole would fail with another message.
  truncateSync(join(cwd, 'huge.bin'), 2 ** 31 + 1);
  expect(run('play --save huge.bin')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('limit of 1 MB'),
  });
});

test('--save - is refused, and a game left unsaved is given as a code', () => {
  expect(run('play 1 --save -').status).toBe(2);
  expect(readdirSync(cwd)).not.toContain('-');
  expect(run('play 1 --rules strict', 'd\nq\n').stdout).toContain(`play ${code}`);
});

test('the exit code stays true when the pipe is closed', async () => {
  const child = start('solve 5647');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('merge names the file and the field', () => {
  write('good.json', JSON.stringify(runArena(greedyBot, { count: 1 })));
  write('bad.json', JSON.stringify({ ...runArena(greedyBot, { count: 1, skip: 1 }), wins: 2 }));
  expect(run('merge good.json bad.json').stderr).toMatch(/bad\.json is not an arena result: its "wins"/);
});

test('a line for PySolFC wins there, once the deals that it names are skipped', () => {
  const line = run('solve 2 --rules pysol').stdout.replace(/.*\n/, '');
  const skipped = line.split('are:')[1].match(/\d+/g).map(Number);
  const dealIfEmpty = (state) =>
    state.waste.length === 0 && state.stock.length > 0 ? applyAction(state, deal()) : state;
  let deals = 0;
  const typed = parseActions(line).filter(({ type }) => type !== 'deal' || !skipped.includes(++deals));
  const end = typed.reduce(
    (state, action) => dealIfEmpty(applyAction(state, action)),
    dealIfEmpty(createGame({ seed: 2, rules: 'pysol' })),
  );
  expect(skipped.length).toBeGreaterThan(1);
  expect(gameStatus(end)).toBe('won');
});

test.skipIf(process.platform === 'win32')(
  'a short write leaves the old save whole, and the player is told',
  () => {
    // The shell's limit is one block of 512 bytes, and a save of a position is longer.
    const long = applyAction(createGame({ position: after('d d', game) }), deal());
    const padded = after('d '.repeat(60), long);
    write('full.json', `${saveGame(padded)}\n`);
    const { stdout, stderr } = spawnSync(
      'sh',
      ['-c', 'ulimit -f 1; exec "$0" "$@"', process.execPath, main, 'play', '--save', 'full.json'],
      {
        cwd,
        input: 'd\n',
        encoding: 'utf8',
      },
    );
    expect(saveGame(padded).length).toBeGreaterThan(512);
    expect(read('full.json')).toEqual(`${saveGame(padded)}\n`);
    expect(stderr).toEqual(expect.stringContaining('Cannot write full.json: file too large'));
    expect(readdirSync(cwd).filter((name) => name.startsWith('full.json.'))).toEqual([]);
    expect(stdout).toContain('To go on with this game');
  },
);

test.each([
  `My best game:\n${saveGame(game)}\nBuy milk.`,
  saveGame(game).replace('{', '{"player":"d",'),
  saveGame(game).replace('"actions":"d', '"actions":"d {a bold start}'),
  `${saveGame(game)} 🙂`,
])('a file that holds more than its game is played from, and left alone: %#', (text) => {
  write('notes.txt', text);
  const { status, stdout, stderr } = run('play --save notes.txt', 'd\n');
  expect(status).toBe(0);
  expect(read('notes.txt')).toEqual(text);
  expect(stderr).toEqual(expect.stringContaining('left alone'));
  expect(stdout).toContain(formatShareCode(applyAction(game, deal())));
});

test('a save that is only laid out differently is kept up to date', () => {
  write(
    'pretty.json',
    `\ufeff${JSON.stringify(JSON.parse(saveGame(game)), null, 2).replaceAll('\n', '\r\n')}`,
  );
  expect(run('play --save pretty.json', 'd\n').stderr).toBe('');
  expect(loadGame(read('pretty.json')).waste).toHaveLength(2);
});

test.each(['new/', 'new/.'])('--save %s is refused at the start', (path) => {
  expect(run(`play 1 --save ${path}`).status).toBe(2);
  expect(readdirSync(cwd)).not.toContain('new');
});
