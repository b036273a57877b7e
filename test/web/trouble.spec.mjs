// A slow phone, tabs that have diverged, and errors. The clock runs as it really does here.
import { expect } from '@playwright/test';
import { applyAction, createGame, gameStatus, playerView, saveGame } from 'royal-rendezvous';
import { strongBot } from 'royal-rendezvous/bots';
import { after, KEY } from './games.mjs';
import { PHONE, pointOf, test } from './player.mjs';

const motion = 'no-preference';
/** Its second reserve is refilled with a card that can be played too. */
const twoInARow = createGame({ seed: 2 });

test.use(PHONE);

/** Two taps 150 ms apart by their own times, however late the page or the test gets to them. */
async function doubleTap(page, point) {
  const device = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  const sent = [];
  for (const [type, delay] of [
    ['touchStart', 0],
    ['touchEnd', 0.04],
    ['touchStart', 0.15],
    ['touchEnd', 0.19],
  ]) {
    const touchPoints = type === 'touchStart' ? [point] : [];
    sent.push(device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + delay }));
  }
  await Promise.all(sent);
}

/** Each makes the page slow. */
const SLOWDOWNS = {
  'with the CPU throttled': async (page) =>
    (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 12 }),
  'through a stall of 400 ms': (page) =>
    page.evaluate(() => {
      const stall = () => {
        for (const end = Date.now() + 400; Date.now() < end; );
      };
      addEventListener('pointerup', stall, { once: true });
    }),
};

for (const [name, slowDown] of Object.entries(SLOWDOWNS)) {
  test(`${name}, a double tap on a reserve plays one card`, async ({ open }) => {
    const { page, at, moves, hasMoves } = await open({ game: twoInARow, motion });
    await slowDown(page);
    await doubleTap(page, await at('reserve-1'));
    await hasMoves(1);
    await page.waitForTimeout(500);
    expect(await moves()).toBe(1);
  });

  test(`${name}, two quick taps on the stock or on Undo count as two`, async ({ open }) => {
    const { page, at, button, moves } = await open({ game: after('d d d'), isManual: true, motion });
    for (const [point, expected] of [
      [await at('stock'), 5],
      [await pointOf(button('Undo')), 3],
    ]) {
      await slowDown(page);
      await doubleTap(page, point);
      await page.waitForTimeout(2000);
      expect(await moves()).toBe(expected);
    }
  });

  test(`${name}, a double tap on Finish shows the win`, async ({ open }) => {
    let game = createGame({ seed: 4 });
    while (game.stock.length > 0) game = applyAction(game, strongBot(playerView(game)));
    const { page, button, stored, says } = await open({ game, motion });
    await button('Finish').waitFor();
    await page.waitForTimeout(500);
    await slowDown(page);
    await doubleTap(page, await pointOf(button('Finish')));
    await page.waitForTimeout(500);
    await says('You won');
    expect(gameStatus(await stored())).toBe('won');
  });
}

test('the gold edge of a new card appears only once a tap on it counts', async ({ open }) => {
  const { page, pile, tap, hasMoves } = await open({ game: twoInARow, motion });
  await page.evaluate(() => {
    const reserve = document.querySelector('[data-pile="reserve-1"]');
    const hasEdge = () => getComputedStyle(reserve, '::before').boxShadow.includes('255, 194, 31');
    const tapAtEdge = () => (hasEdge() ? reserve.click() : setTimeout(tapAtEdge));
    addEventListener('pointerup', () => setTimeout(tapAtEdge), { once: true });
  });
  await tap('reserve-1');
  await hasMoves(2);
  await expect(pile('reserve-1')).not.toHaveAttribute('data-unseen');
});

test('a tab that has missed an undo and other moves flies to the new position', async ({ open }) => {
  const { page, list, hasMoves, stored } = await open({ game: after('d r4kH d r7kC'), motion });
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  const diverged = after('d d r4kH r7kC');
  const changed = await list();
  changed.games[0].save = saveGame(diverged);
  const other = await page.context().newPage();
  await other.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await other.goto('blank');
  await other.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, JSON.stringify(changed)]);
  await expect(page.locator('[data-pile="reserve-3"]')).toHaveAccessibleName(/Queen of clubs/);
  await hasMoves(4);
  expect(await stored()).toEqual(diverged);
  expect(warnings).toEqual([]);
});

test('an animation that throws does not stop the game', async ({ open }) => {
  const { page, tap, hasMoves, says } = await open({ motion });
  await page.evaluate(() => {
    Element.prototype.animate = undefined;
  });
  await tap('reserve-1');
  await says('No foundation');
  await tap('stock');
  await tap('stock');
  await hasMoves(2);
});

test('an error in drawing the page offers a reload, which keeps the game', async ({ open }) => {
  const { page, tap, press, hasMoves } = await open();
  page.removeAllListeners('console');
  await page.evaluate(() => {
    String.prototype.localeCompare = undefined;
  });
  await tap('stock');
  await expect(page.getByRole('alert')).toContainText('Something went wrong');
  await press('Reload');
  await hasMoves(1);
});
