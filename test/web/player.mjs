// A player of the web table, who aims at what is on the screen.
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { loadGame, progress } from 'royal-rendezvous';
import { KEY, start, storeOf } from './games.mjs';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SCREENS = {
  desktop: { hasTouch: true },
  phone: PHONE,
  'tall-phone': { ...PHONE, viewport: { width: 390, height: 844 } },
  sideways: { ...PHONE, viewport: { width: 844, height: 390 } },
  'small-sideways': { ...PHONE, viewport: { width: 640, height: 360 } },
};
const FINGER = { radiusX: 12, radiusY: 12 };

/** A point of an element, by shares of its width and height. */
export async function pointOf(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + across * width, y: y + down * height };
}

/** Touch events as the screen sends them. Each finger has a number. */
async function fingersOn(page) {
  const device = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  const put =
    (type) =>
    (point, id = 0) =>
      send(type, [...down.set(id, { ...point, ...FINGER, id }).values()]);
  const fingers = {
    press: put('touchStart'),
    move: put('touchMove'),
    async lift(id = 0) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    },
    async tap(point, id = 0) {
      await fingers.press(point, id);
      await fingers.lift(id);
    },
    /** The finger is still moving when this ends. */
    async slide(from, to, id = 0) {
      await fingers.press(from, id);
      for (const share of [0.25, 0.5, 0.75, 1])
        await fingers.move({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }, id);
    },
  };
  return fingers;
}

/** Runs in the page. It lets a test say how long a player looks, however busy the machine is. */
function addSkip() {
  let now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  const realTimeOf = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  let timeOf = (event) => realTimeOf.call(event);
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return timeOf(this) + skipped;
    },
  });
  window.stopClock = (time = now()) => {
    now = timeOf = () => time;
  };
  window.skip = (ms) => {
    skipped += ms;
  };
}

export async function playerOn(page) {
  await page.addInitScript(addSkip);
  await page.evaluate(addSkip);
  /** Waits for a control, if one is given, and then looks at the screen for a while. */
  const look = async (control, ms = 3000) => {
    await control?.waitFor();
    await page.evaluate((time) => new Promise(requestAnimationFrame).then(() => window.skip(time)), ms);
    return control;
  };
  const click = async (control) => (await look(control)).click();
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  const pile = (id) => page.locator(`[data-pile="${id}"]`);
  const list = async () => JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY));
  const stored = async () => loadGame((await list()).games[0].save);
  const player = {
    page,
    button,
    pile,
    list,
    stored,
    fingers: await fingersOn(page),
    look,
    stopClock: () => page.evaluate(() => window.stopClock()),
    click,
    press: (name) => click(button(name)),
    tap: (id) => click(pile(id)),
    at: (id, across, down) => pointOf(pile(id), across, down),
    says: (text) => expect(page.getByRole('status')).toContainText(text),
    shows: (label) => expect(page.getByRole('button', { name: label })).toBeVisible(),
    named: (text) => expect(page.locator('.deal')).toContainText(text),
    hasMoves: (count) => expect(page.locator('.count')).toHaveText(new RegExp(`^${count} moves?$`)),
    moves: async () => progress(await stored()).steps,
    spoken: () => page.locator('[aria-live]').innerText(),
    marked: (how) =>
      page.locator(`.pile.${how}`).evaluateAll((piles) => piles.map(({ dataset }) => dataset.pile)),
    picture: (file) =>
      process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${file}.png`) }),
    async menu(item) {
      await player.press('Menu');
      await click(page.getByRole('dialog').getByRole('button', { name: item }));
    },
    async choose(kind, { rules, reserves, number } = {}) {
      await click(page.getByRole('dialog').getByText(kind, { exact: true }));
      if (rules) await page.locator('[name=rules]').selectOption(rules);
      if (reserves) await page.locator('[name=reserves]').selectOption(reserves);
      if (number) await page.getByLabel('Deal number').fill(number);
      await player.press('Start');
    },
    async begin(kind, choices) {
      await player.press('New game');
      await player.choose(kind, choices);
      await expect(page.getByRole('dialog')).toBeHidden();
    },
    async record() {
      await player.menu('Record and earlier games');
      const counts = await page.locator('.record dd').allInnerTexts();
      await page.keyboard.press('Escape');
      const [games, wins, streak, bestStreak] = counts.map(Number);
      return { games, wins, streak, bestStreak };
    },
  };
  return player;
}

/** `open` loads the page with `game` on the table, or with just what `storage` has. A test fails on any error of the page. */
export const test = base.extend({
  open: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(
      async ({
        game = start,
        isManual,
        storage = storeOf([game], { isManual }),
        path = '',
        motion = 'reduce',
      } = {}) => {
        await page.emulateMedia({ reducedMotion: motion });
        await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
        await page.goto('blank');
        await page.evaluate((items) => Object.assign(localStorage, items) && null, storage);
        await page.goto(`./${path}`);
        await page.locator('.table').waitFor();
        return playerOn(page);
      },
    );
    expect(errors).toEqual([]);
  },
});
