// Whose game it is: links, the Daily, tabs, storage and the record.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import {
  applyAction,
  createGame,
  formatShareCode,
  loadGame,
  parseShareCode,
  saveGame,
  seedFromText,
  undo,
} from 'royal-rendezvous';
import { rateDeal } from 'royal-rendezvous/bots';
import { nextWinnableDeal, solve } from 'royal-rendezvous/solver';
import { after, KEY, lose, partWay, start, storeOf, winningLine } from './games.mjs';
import { playerOn, test } from './player.mjs';

const LINK = '#game=11nJu-02010201-0-IyWZ';
const linkTo = (game) => `#game=${formatShareCode(game)}`;
const mine = after('d d d', createGame({ seed: 77 }));
const MINE = 'stock: 73 cards';
const dayOf = (daysAgo) => new Date(Date.now() - daysAgo * 86_400_000).toLocaleDateString('sv');
const dailyOf = (daysAgo) => createGame({ seed: nextWinnableDeal({ from: seedFromText(dayOf(daysAgo)) }) });

test("a link always opens at its own position, and one's own play from it is kept", async ({
  open,
  baseURL,
}) => {
  const path = '#game=2C2n8x-02010100-0-Quky';
  const { page, press, tap, named, stored, list } = await open({ game: mine, path });
  for (let count = 0; count < 3; count++) await press('Undo');
  await tap('stock');
  await named('your try');
  const own = await stored();
  expect(page.url()).toBe(baseURL);

  await page.goto(path);
  await expect.poll(stored).toEqual(parseShareCode(path));
  await press(/^Back to .*your try/);
  expect(await stored()).toEqual(own);
  expect((await list()).games.length).toBe(3);
});

test('a link has a way back, which says where it leads', async ({ open }) => {
  const { menu, press, shows, spoken } = await open({ game: mine, path: LINK });
  await menu('Restart');
  await press('Back to Deal 77');
  await shows(MINE);
  expect(await spoken()).toBe('Back in Deal 77, at move 3.');
});

test("a friend's game that one finishes does not count", async ({ open }) => {
  const { press, says, record } = await open({ game: mine, path: linkTo(partWay(-1)) });
  await press('Finish');
  await says('You won');
  expect(await record()).toEqual({ games: 0, wins: 0, streak: 0, bestStreak: 0 });
});

test("a friend's deal counts when one plays it from the start", async ({ open }) => {
  // With nothing but deals, this game is lost.
  const dealtOut = (seed) => after('d '.repeat(84), createGame({ seed, reserveCount: 8 }));
  const game = Array.from({ length: 200 }, (_, seed) => dealtOut(seed)).find(
    ({ log }) => log.at(-1).type === 'gameLost',
  );
  const { page, press, says, record } = await open({ game: mine, isManual: true, path: linkTo(game) });
  expect(await record()).toEqual({ games: 0, wins: 0, streak: 0, bestStreak: 0 });
  await press('Same deal again');
  for (let count = 0; count < 84; count++) await page.keyboard.press('d');
  await says('This game is lost');
  expect(await record()).toEqual({ games: 1, wins: 0, streak: 0, bestStreak: 0 });
});

test("the Daily is the player's own, whatever links were opened", async ({ open }) => {
  const won = solve(dailyOf(0)).actions.reduce(applyAction, dailyOf(0));
  const { page, begin, tap, shows, named, says } = await open({ game: mine, path: linkTo(won) });
  await says('This shared game was won');
  await begin('Daily');
  await tap('stock');
  await page.goto(LINK);
  await named('Shared');
  await begin('Daily');
  await named(`Daily of ${dayOf(0)} Standard`);
  await shows('stock: 75 cards');
});

test('a slow search shows that it runs, and never replaces a later choice', async ({ open }) => {
  const { page, press, choose, named, says } = await open({ game: mine });
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route('**/worker-*', (route) => held.then(() => route.continue()).catch(() => {}));
  await press('New game');
  await choose('Easy', { reserves: '12' });
  await expect(page.getByText('Looking for a deal')).toBeVisible();
  await press('Cancel');
  await choose('Winnable');
  await choose('By number', { number: '1234' });
  release();
  await press('Hint');
  await says('Chance of winning');
  await named('Deal 1234');
});

test('a second tab keeps up with the same game, and replaces no other', async ({ open, context }) => {
  const { page, tap, shows, named } = await open({ game: mine });
  const other = await playerOn(await context.newPage());
  await other.page.goto('');
  await other.tap('stock');
  await shows('stock: 72 cards');
  await other.begin('Any');
  await other.tap('stock');
  await page.reload();
  await named('Deal 77');
  await tap('stock');
  await shows('stock: 71 cards');
  await other.shows('stock: 75 cards');
  expect((await other.list()).games).toHaveLength(2);
});

test('no game is dropped when an earlier one is taken up', async ({ open }) => {
  const many = Array.from({ length: 60 }, (_, seed) => after('d', createGame({ seed })));
  const { begin, menu, press, named, stored } = await open({ storage: storeOf(many) });
  await begin('Hard');
  const hard = await stored();
  await menu('Record and earlier games');
  for (let page = 0; page < 3; page++) await press('Show more');
  await press(/^Deal 59/);
  await named('Deal 59');
  await menu('Record and earlier games');
  await press(/^Hard deal/);
  expect(await stored()).toEqual(hard);
});

test('a link that is cut short gets one message, and an escaped one opens', async ({ open }) => {
  const { page, says, shows, named } = await open({ game: mine, path: LINK.slice(0, -2) });
  await says('That link could not be opened');
  await page.reload();
  await shows(MINE);
  await says('stock to deal');
  await page.goto(LINK.replace('=', '%3D'));
  await named('Shared deal 1234');
});

test('with storage blocked, it says so and plays on', async ({ open }) => {
  const { page, tap, press, says, begin, shows } = await open();
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await page.reload();
  await press('Skip the tour');
  await tap('stock');
  await says('Games cannot be kept');
  await begin('Any');
  await press(/^Back to/);
  await shows('stock: 75 cards');
});

test('a damaged list is set aside', async ({ open }) => {
  const { page, says } = await open({ storage: { [KEY]: '{"version' } });
  await says('set aside');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version');
});

test('what the first form of the page stored opens whole', async ({ open }) => {
  const labelled = (game, label) => JSON.stringify({ ...JSON.parse(saveGame(game)), label });
  const earlier = [labelled(after('d', dailyOf(1)), 'Daily'), '{"format', labelled(lose(6), '')];
  const storage = {
    'royal-rendezvous': labelled(undo(mine), 'Hard'),
    'royal-rendezvous.earlier': earlier.join('\n'),
  };
  const { page, menu, named, shows, press } = await open({ storage });
  await named('Hard deal 77');
  await menu('Redo');
  await shows(MINE);
  await menu('Record and earlier games');
  await shows('Deal 6 Standard rules, 10 reserves, lost');
  await expect(page.getByText('cannot be opened')).toBeVisible();
  await press(new RegExp(`^Daily of ${dayOf(1)}`));
  await shows('stock: 75 cards');
});

test('a released list of games opens whole, and its link does not write over the play that it holds', async ({
  open,
}) => {
  const text = readFileSync('test/fixtures/v1-web-games.json', 'utf8');
  const { games } = JSON.parse(text);
  const { page, menu, stored, list, record, hasMoves, click } = await open({ storage: { [KEY]: text } });
  for (const { save } of games.toReversed()) {
    await menu('Record and earlier games');
    await click(page.locator('.list button').last());
    expect(await stored()).toEqual(loadGame(save));
  }
  expect(await record()).toEqual({ games: 2, wins: 1, streak: 1, bestStreak: 1 });
  await page.goto(LINK);
  await hasMoves(8);
  expect((await list()).games.slice(1)).toEqual(games);
});

test('undo, redo and a reload never count a game twice', async ({ open }) => {
  const { page, press, menu, says, record } = await open({ game: partWay(-3) });
  await press('Finish');
  await press('Undo');
  await menu('Redo');
  await page.reload();
  await press('Undo');
  await press('Undo');
  await press('Finish');
  await says('You won');
  expect(await record()).toEqual({ games: 1, wins: 1, streak: 1, bestStreak: 1 });
});

test('a reload resumes with the redo list, and a restart loses nothing', async ({ open }) => {
  const { page, press, menu, hasMoves, tap, says } = await open({
    game: after('d '.repeat(12)),
    isManual: true,
  });
  await menu('Restart');
  await page.reload();
  await tap('stock');
  await menu('Redo');
  await hasMoves(2);
  await says('You have gone back');
  await press('Return to move 12');
  await hasMoves(12);
});

test('a share link opens the same game elsewhere', async ({ open, browser }) => {
  const { page, tap, menu } = await open({ game: start });
  await tap('reserve-0');
  await menu('Share');
  const other = await playerOn(await browser.newPage());
  await other.page.goto(await page.getByLabel('Share link').inputValue());
  await other.shows('reserve 1: Jack of spades');
  await other.page.close();
});

test('every kind of new game starts', async ({ open }) => {
  const { page, begin, press, choose, stored } = await open();
  const started = (kind, choices) => begin(kind, choices).then(stored);
  expect(solve(await started('Winnable', { rules: 'classic' })).verdict).toBe('winnable');
  expect(rateDeal(await started('Easy')).difficulty).toBe('easy');
  expect(rateDeal(await started('Hard')).difficulty).toBe('hard');
  await press('New game');
  await choose('By number');
  await expect(page.getByRole('alert')).toContainText('it is empty');
  await choose('By number', { number: '#1,234', reserves: '8' });
  await expect(page.locator('[data-pile=stock]')).toBeFocused();
  expect(await stored()).toEqual(createGame({ seed: 1234, rules: 'classic', reserveCount: 8 }));
});

test('a link that is shared after a restart does not hold the solution', async ({ open }) => {
  const { page, menu } = await open({ game: partWay(winningLine.length) });
  await menu('Restart');
  await menu('Share');
  expect(parseShareCode(await page.getByLabel('Share link').inputValue())).toEqual(start);
});

test('the tries at one link have different names', async ({ open }) => {
  const { page, tap, named, menu } = await open({ game: mine });
  for (let round = 0; round < 3; round++) {
    await page.goto(LINK);
    await expect(page.locator('.deal b')).toHaveText('Shared deal 1234');
    await tap('stock');
    await named('your try');
  }
  await menu('Record and earlier games');
  expect(new Set(await page.locator('.list b').allInnerTexts()).size).toBe(5);
});

test("a Daily that the first release began under other rules is not today's Daily", async ({ open }) => {
  const strict = after('d', createGame({ seed: dailyOf(0).seed, rules: 'strict' }));
  const save = JSON.stringify({ ...JSON.parse(saveGame(strict)), label: 'Daily' });
  const { begin, stored, list } = await open({ storage: { 'royal-rendezvous': save } });
  await begin('Daily');
  expect(await stored()).toEqual(dailyOf(0));
  expect((await list()).games).toHaveLength(2);
});
