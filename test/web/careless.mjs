// What a new or careless player does.
import assert from 'node:assert/strict';
import {
  applyAction,
  createGame,
  deal,
  formatShareCode,
  gameStatus,
  loadGame,
  parseShareCode,
  playerView,
  progress,
} from 'royal-rendezvous';
import { greedyBot } from 'royal-rendezvous/bots';
import { controls, home, scenario, start } from './scenario.mjs';

const mine = Array(20).fill(deal()).reduce(applyAction, start);
const MINE = 'stock: 56 cards';

scenario(
  'New game and Restart leave a way back, even after a reload',
  { game: mine },
  async ({ page, begin, press, button, shows }) => {
    await press('Restart');
    await press('Back to my last game');
    await shows(MINE);
    await begin('Any');
    await begin('Any');
    await page.reload();
    await page.getByText('Earlier games (1)').click();
    await button('Deal 1, Standard').click();
    await shows(MINE);
  },
);

scenario(
  'a shared game says so, and leaves mine alone',
  { game: mine },
  async ({ page, press, button, says, shows, stored }) => {
    await page.goto(
      `${home}#game=${formatShareCode(applyAction(createGame({ seed: 2, rules: 'classic' }), deal()))}`,
    );
    await says('not yours');
    assert.equal(await page.locator('[name=rules]').inputValue(), 'classic');
    await press('Undo');
    await page.reload();
    await shows('stock: 76 cards');
    assert.deepEqual(loadGame(await stored()), mine);
    await button('Back to my game').click();
    await shows(MINE);
  },
);

scenario('an older tab keeps up', {}, async ({ page, pile, shows }) => {
  const other = controls(await page.context().newPage());
  await other.page.goto(home);
  await other.pile('stock').dblclick();
  await shows('stock: 74 cards');
  await pile('stock').click();
  await other.shows('stock: 73 cards');
});

scenario(
  "a reload keeps the first deal, and Daily resumes today's",
  { game: null },
  async ({ page, pile, begin, shows }) => {
    const first = await page.locator('.deal').innerText();
    await page.reload();
    assert.equal(await page.locator('.deal').innerText(), first);
    await begin('Daily');
    await pile('stock').click();
    await begin('Any');
    await begin('Daily');
    await shows('stock: 75 cards');
    assert.match(await page.locator('.deal').innerText(), /^Daily/);
  },
);

scenario(
  'a swipe over a playable card does not play it',
  { viewport: { width: 844, height: 390 }, hasTouch: true },
  async ({ page, pile, stored }) => {
    const { x, y } = await pile('reserve-0').boundingBox();
    const device = await page.context().newCDPSession(page);
    for (const [type, up] of [['touchStart', 0], ['touchMove', 30], ['touchMove', 70], ['touchEnd']]) {
      await device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: up === undefined ? [] : [{ x: x + 20, y: y + 30 - up }],
      });
    }
    await page.getByText('takes only').waitFor();
    assert.deepEqual(loadGame(await stored()), start);
  },
);

const doomed = parseShareCode('10nT-6544443212001100011-0-B2LO');
scenario(
  'the two answers explain themselves, and going back offers the winning move',
  { game: doomed },
  async ({ press, button, says }) => {
    await press('Hint');
    await says('without seeing the stock');
    await press('Can I still win?');
    await says(/No, not any more.*This answer sees the stock/);
    await button('Go back').dblclick();
    await press('Hint');
    await press('Play the winning move');
    await press('Can I still win?');
    await says('Yes, this game can still be won');
  },
);

scenario(
  'a second click does nothing else',
  { game: applyAction(createGame({ seed: 1234 }), deal()) },
  async ({ page, button, says, stored }) => {
    const before = await button('Hint').boundingBox();
    await button('Hint').click();
    await says('Chance of winning');
    assert.deepEqual(await button('Hint').boundingBox(), before);
    await page.evaluate((code) => location.assign(`#game=${code}`), formatShareCode(twoInARow));
    await button('reserve 1: 3 of diamonds').dblclick();
    await button('reserve 1: 4 of clubs, playable').waitFor();
    assert.equal(progress(loadGame(await stored())).steps, 1);
  },
);
const cards = [...start.reserves, ...start.stock.toReversed()];
const twoInARow = createGame({ cards: cards.with(15, cards[16]).with(16, cards[15]) });

scenario(
  'a card held by its edge drops where it lies, and a click may slip',
  {},
  async ({ page, pile, shows }) => {
    const drag = async (from, by) => {
      await page.mouse.move(from.x + 2, from.y + 2);
      await page.mouse.down();
      await page.mouse.move(from.x + 2 + by.x, from.y + 2 + by.y, { steps: 3 });
      await page.mouse.up();
    };
    const [from, to] = [await pile('reserve-0').boundingBox(), await pile('odd-diamonds').boundingBox()];
    await drag(from, { x: to.x - from.x - from.width * 0.15, y: to.y - from.y });
    await shows('odd diamonds foundation: 3 of diamonds');
    await drag(await pile('reserve-15').boundingBox(), { x: -10, y: 0 });
    await shows('even clubs foundation: 4 of clubs');
  },
);

let lost = createGame({ seed: 2, reserveCount: 12 });
while (gameStatus(lost) === 'playing') lost = applyAction(lost, greedyBot(playerView(lost)));
for (const [name, width, height] of [
  ['lost', 1280, 800],
  ['lost-phone', 360, 640],
]) {
  scenario(
    `a loss stays in view, and its review leads back to a mistake (${name})`,
    { game: lost, viewport: { width, height } },
    async ({ page, press, button, says, stored, picture }) => {
      await page.locator('circle.mistake').first().waitFor();
      await picture(name);
      for (const each of [page.locator('.state'), button('New game'), button('Can I still win?')])
        assert.ok((await each.boundingBox()).y + 40 <= height);
      await press('Share');
      await says(/this game is lost.*link/);
      await page.locator('circle.mistake').first().click();
      const [, step] = /At move (\d+)/.exec(await page.locator('.review').innerText());
      assert.equal(progress(loadGame(await stored())).steps, step - 1);
      await press('Chances');
      await button(/%: Deal\./).waitFor();
    },
  );
}

scenario(
  'a worker that does not load is called that, and can be tried again',
  {},
  async ({ page, press, says }) => {
    await page
      .context()
      .route('**/worker-*', (route) => route.fulfill({ contentType: 'text/javascript', body: '(' }), {
        times: 1,
      });
    page.removeAllListeners('pageerror');
    await press('Can I still win?');
    await says('could not be loaded');
    await press('Can I still win?');
    await says('Yes');
  },
);
