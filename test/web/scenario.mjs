// Serves the built web table, and runs scenarios against it.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createGame, saveGame } from 'royal-rendezvous';
import { launchBrowser } from './browser.mjs';

const root = process.env.WEB_TABLE;
const { preview } = await import(pathToFileURL(join(root, 'node_modules/vite/dist/node/index.js')));
const server = await preview({ root, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
export const home = `http://127.0.0.1:${server.httpServer.address().port}/`;
export const browser = await launchBrowser();
after(() => Promise.all([browser.close(), server.close()]));

export const KEY = 'royal-rendezvous';
export const start = createGame({ seed: 1 });

export const controls = (page) => ({
  page,
  pile: (id) => page.locator(`[data-pile="${id}"]`),
  button: (label) => page.getByRole('button', { name: label }),
  press: (label) => page.getByRole('button', { name: label, exact: true }).click(),
  says: (text) => page.getByRole('status').filter({ hasText: text }).waitFor(),
  shows: (label) => page.getByRole('button', { name: label }).waitFor(),
  stored: (key = KEY) => page.evaluate((item) => localStorage.getItem(item), key),
  picture: (file) =>
    process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${file}.png`) }),
  async begin(kind) {
    await page.locator('[name=kind]').selectOption(kind);
    await this.press('New game');
    await page.getByText('Looking for a deal').waitFor({ state: 'hidden' });
  },
});

/** Opens the page with `game` in storage, or with nothing there if that is `null`. */
export function scenario(name, { game = start, ...options }, run) {
  test(name, async () => {
    const localStorage = game ? [{ name: KEY, value: saveGame(game) }] : [];
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: 'reduce',
      storageState: { cookies: [], origins: [{ origin: new URL(home).origin, localStorage }] },
      ...options,
    });
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(home);
    const ui = controls(page);
    await ui.pile('stock').waitFor();
    await run({ ...ui, begin: ui.begin.bind(ui) });
    assert.deepEqual(errors, []);
    await context.close();
  });
}
