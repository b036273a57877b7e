// Serves the built web table, and runs scenarios against it.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after as afterAll, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  applyAction,
  createGame,
  gameStatus,
  legalActions,
  loadGame,
  parseActions,
  saveGame,
} from 'royal-rendezvous';
import { launchBrowser } from './browser.mjs';

const root = process.env.WEB_TABLE;
const { preview } = await import(pathToFileURL(join(root, 'node_modules/vite/dist/node/index.js')));
const server = await preview({ root, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
export const home = `http://127.0.0.1:${server.httpServer.address().port}/`;
export const browser = await launchBrowser();
afterAll(() => Promise.all([browser.close(), server.close()]));

export const KEY = 'royal-rendezvous.games';
export const start = createGame({ seed: 1 });
export const after = (moves, game = start) => parseActions(moves).reduce(applyAction, game);
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const SIDEWAYS = { viewport: { width: 844, height: 390 }, hasTouch: true };

/** A game with 10 reserves, in which the first playable card is always played. */
export function lose(seed) {
  let game = createGame({ seed, reserveCount: 10 });
  while (gameStatus(game) === 'playing')
    game = applyAction(game, legalActions(game).find(({ from }) => from) ?? { type: 'deal' });
  return game;
}

export const listOf = (...games) => ({
  version: 1,
  games: games.map((game, at) => ({ id: `test-${at}`, origin: { kind: 'Any' }, save: saveGame(game) })),
  current: 'test-0',
  hasSeenTour: true,
});

/** A person is slower than the page's limit for a double click, and these are meant as separate clicks. */
export const HUMAN = { delay: 210 };

export function controls(page) {
  const button = (name) => page.getByRole('button', { name });
  const press = (name) => page.getByRole('button', { name, exact: true }).click(HUMAN);
  const pile = (id) => page.locator(`[data-pile="${id}"]`);
  const list = async () => JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY));
  async function choose(kind, { rules, reserves, number } = {}) {
    await page.locator(`[name=kind][value="${kind}"]`).check();
    if (rules) await page.locator('[name=rules]').selectOption(rules);
    if (reserves) await page.locator('[name=reserves]').selectOption(reserves);
    if (number) await page.getByLabel('Deal number').fill(number);
    await press('Start');
  }
  return {
    page,
    pile,
    button,
    press,
    list,
    choose,
    tap: (id) => pile(id).click(HUMAN),
    says: (text) => page.getByRole('status').filter({ hasText: text }).waitFor(),
    shows: (label) => button(label).waitFor(),
    named: (text) => page.locator('.deal').filter({ hasText: text }).waitFor(),
    spoken: () => page.locator('[aria-live]').innerText(),
    marked: (how) =>
      page.locator(`.pile.${how}`).evaluateAll((piles) => piles.map(({ dataset }) => dataset.pile)),
    stored: async () => loadGame((await list()).games[0].save),
    picture: (file) =>
      process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${file}.png`) }),
    async menu(item) {
      await press('Menu');
      await page.getByRole('dialog').getByRole('button', { name: item }).click(HUMAN);
    },
    async begin(kind, choices) {
      await press('New game');
      await choose(kind, choices);
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
    },
    async assertInView(...locators) {
      const { width, height } = page.viewportSize();
      for (const locator of locators) {
        const box = await locator.boundingBox();
        assert.ok(
          box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
          String(locator),
        );
      }
      const hidden = await page
        .locator('.panel')
        .evaluate((panel) => panel.scrollHeight - panel.clientHeight);
      assert.ok(hidden <= 1, `${hidden} px of the message are out of view`);
    },
    /** Drags a finger through these points. */
    async touch(...points) {
      const device = await page.context().newCDPSession(page);
      for (const [at, point] of points.entries())
        await device.send('Input.dispatchTouchEvent', {
          type: at === 0 ? 'touchStart' : 'touchMove',
          touchPoints: [point],
        });
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
  };
}

/** Opens the page with `game` on the table, or with just what `storage` has. `prepare` runs in the page before it loads. */
export function scenario(
  name,
  { game = start, storage = { [KEY]: JSON.stringify(listOf(game)) }, prepare, path = '', ...options },
  run,
) {
  test(name, async (t) => {
    const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: 'reduce',
      storageState: { cookies: [], origins: [{ origin: new URL(home).origin, localStorage }] },
      ...options,
    });
    t.after(() => context.close());
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    page.setDefaultTimeout(30_000);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(home + path);
    const ui = controls(page);
    await ui.pile('stock').waitFor();
    await run(ui);
    assert.deepEqual(errors, []);
  });
}
