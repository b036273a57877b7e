// Whose game it is: links, the Daily, tabs, storage and the record.
import assert from 'node:assert/strict';
import { applyAction, createGame, formatShareCode, saveGame, seedFromText, undo } from 'royal-rendezvous';
import { rateDeal } from 'royal-rendezvous/bots';
import { nextWinnableDeal, solve } from 'royal-rendezvous/solver';
import { after, browser, controls, HUMAN, home, KEY, listOf, lose, scenario, start } from './scenario.mjs';

const LINK = '#game=11nJu-02010201-0-IyWZ';
const mine = after('d d d', createGame({ seed: 77 }));
const MINE = 'stock: 73 cards';
const won = (game) => solve(game).actions.reduce(applyAction, game);
const dayOf = (daysAgo) => new Date(Date.now() - daysAgo * 86_400_000).toLocaleDateString('sv');
const dailyOf = (daysAgo) => createGame({ seed: nextWinnableDeal({ from: seedFromText(dayOf(daysAgo)) }) });

scenario(
  'play in a linked game is kept, and not in the address bar',
  { storage: {}, path: LINK },
  async ({ page, pile, named, stored }) => {
    await named('Shared deal 1234');
    const { length } = (await stored()).stock;
    await pile('stock').click({ clickCount: 5 });
    assert.equal(page.url(), home);
    for (const path of ['', LINK]) {
      const later = controls(await page.context().newPage());
      await later.page.goto(home + path);
      await later.shows(`stock: ${length - 5} cards`);
    }
  },
);

scenario(
  'a link has one way back, which says where it leads',
  { game: mine, path: LINK },
  async ({ menu, button, press, shows, spoken, named }) => {
    await menu('Restart');
    assert.equal(await spoken(), 'Restarted.');
    await named('Shared');
    assert.equal(await button(/^Back/).count(), 1);
    await press('Back to Deal 77');
    await shows(MINE);
    assert.equal(await spoken(), 'Back in Deal 77, at move 3.');
  },
);

scenario(
  "Daily is the player's own, whatever links were opened",
  { game: mine },
  async ({ page, begin, tap, shows, named, says, list }) => {
    await page.goto(`${home}#game=${formatShareCode(won(dailyOf(0)))}`);
    await says('You won');
    await begin('Daily');
    await shows('stock: 76 cards');
    await tap('stock');
    await page.goto(home + LINK);
    await named('Shared');
    await begin('Daily');
    await named(`Daily of ${dayOf(0)} Standard`);
    await shows('stock: 75 cards');
    assert.equal(
      (await list()).games.some(({ ending }) => ending),
      false,
    );
  },
);

scenario(
  'a slow search shows that it runs, and never replaces a later choice',
  { game: mine },
  async ({ page, press, choose, named }) => {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.context().route('**/worker-*', (route) => held.then(() => route.continue()).catch(() => {}));
    await press('New game');
    await choose('Easy', { reserves: '12' });
    await page.getByText('Looking for a deal').waitFor();
    await press('Cancel');
    await choose('Winnable');
    await choose('By number', { number: '1234' });
    await named('Deal 1234');
    release();
    await press('Hint');
    await page.getByText('Chance of winning').waitFor();
    await named('Deal 1234');
  },
);

scenario(
  'a second tab keeps up with the same game, and replaces no other',
  { game: mine },
  async ({ page, tap, shows, named }) => {
    const other = controls(await page.context().newPage());
    await other.page.goto(home);
    await other.tap('stock');
    await shows('stock: 72 cards');
    await other.page.goto(home + LINK);
    await other.begin('Any');
    await other.tap('stock');
    await page.reload();
    await named('Deal 77');
    await tap('stock');
    await shows('stock: 71 cards');
    await other.shows('stock: 75 cards');
    assert.equal((await other.list()).games.length, 3);
  },
);

const many = Array.from({ length: 60 }, (_, seed) => after('d', createGame({ seed })));
scenario(
  'no begun game is dropped',
  { storage: { [KEY]: JSON.stringify(listOf(...many)) } },
  async ({ begin, menu, press, button, named, list }) => {
    await begin('Any');
    await begin('Any');
    assert.equal((await list()).games.length, 61);
    await menu('Record and earlier games');
    await press('Show more');
    await press('Show more');
    await button('Deal 59').click(HUMAN);
    await named('Deal 59');
  },
);

scenario(
  'a link that is cut short gets one message, and an escaped one opens',
  { game: mine, path: LINK.slice(0, -2) },
  async ({ page, says, shows, named }) => {
    await says('That link could not be opened');
    await page.reload();
    await shows(MINE);
    await says('stock to deal');
    await page.goto(home + LINK.replace('=', '%3D'));
    await named('Shared deal 1234');
  },
);

const block = () => {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  }
};
scenario(
  'with storage blocked, it says so and plays on',
  { prepare: block },
  async ({ tap, press, says, begin, button, shows }) => {
    await press('Skip the tour');
    await tap('stock');
    await says('Games cannot be kept');
    await begin('Any');
    await button('Back to').click(HUMAN);
    await shows('stock: 75 cards');
  },
);

scenario('a damaged list is set aside', { storage: { [KEY]: '{"version' } }, async ({ page, says }) => {
  await says('set aside');
  assert.ok((await page.evaluate(() => Object.values(localStorage))).includes('{"version'));
});

// As the first form of the page wrote them.
const labelled = (game, label) => JSON.stringify({ ...JSON.parse(saveGame(game)), label });
const firstFormat = {
  'royal-rendezvous': labelled(undo(mine), 'Hard'),
  'royal-rendezvous.earlier': [
    labelled(after('d', dailyOf(1)), 'Daily'),
    '{"format',
    labelled(lose(6), ''),
  ].join('\n'),
};
scenario(
  'what the first form of the page stored opens whole',
  { storage: firstFormat },
  async ({ page, menu, named, shows, button }) => {
    await named('Hard deal 77');
    await menu('Redo');
    await shows(MINE);
    await menu('Record and earlier games');
    await shows('Deal 6 Standard rules, 10 reserves, lost');
    await page.getByText('cannot be opened').waitFor();
    await button(`Daily of ${dayOf(1)}`).click(HUMAN);
    await shows('stock: 75 cards');
  },
);

const nearWin = solve(start).actions.slice(0, -3).reduce(applyAction, start);
scenario(
  'undo, redo and a reload never count a game twice',
  { game: nearWin },
  async ({ page, press, menu, says }) => {
    await press('Finish');
    await press('Undo');
    await menu('Redo');
    await page.reload();
    await press('Undo');
    await press('Undo');
    await press('Finish');
    await says('You won');
    await menu('Record and earlier games');
    assert.deepEqual(await page.locator('.record dd').allInnerTexts(), ['1', '1', '1', '1']);
  },
);

scenario(
  'a reload resumes with the redo list, and a restart loses nothing',
  { game: mine },
  async ({ page, press, menu, shows, tap }) => {
    await menu('Restart');
    await page.reload();
    await tap('stock');
    await menu('Redo');
    await shows('stock: 74 cards');
    await menu('Restart');
    await press('Return to move 3');
    await shows(MINE);
  },
);

scenario('a share link opens the same game elsewhere', {}, async ({ page, tap, menu }) => {
  await tap('reserve-0');
  await menu('Share');
  const other = await browser.newPage();
  await other.goto(await page.getByLabel('Share link').inputValue());
  await other.getByRole('button', { name: 'reserve 1: Jack of spades' }).waitFor();
  await other.close();
});

scenario('every kind of new game starts', {}, async ({ page, begin, press, choose, stored, picture }) => {
  const started = (kind, choices) => begin(kind, choices).then(stored);
  assert.equal(solve(await started('Winnable', { rules: 'classic' })).verdict, 'winnable');
  assert.equal(rateDeal(await started('Easy')).difficulty, 'easy');
  assert.equal(rateDeal(await started('Hard')).difficulty, 'hard');
  await press('New game');
  await choose('By number');
  await page.getByRole('alert').filter({ hasText: 'it is empty' }).waitFor();
  await picture('new-game');
  await choose('By number', { number: '#1,234', reserves: '8' });
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  assert.deepEqual(await stored(), createGame({ seed: 1234, rules: 'classic', reserveCount: 8 }));
  await page.locator('[data-pile=stock]:focus').waitFor();
});
