// Loads the packed package in Chromium from a plain file server, as a page with no build step does.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from '@playwright/test';

const PACKAGE = '/node_modules/royal-rendezvous';
const root = process.env.WEB_TABLE;
const { unpkg, jsdelivr } = JSON.parse(readFileSync(join(root, PACKAGE, 'package.json'), 'utf8'));
const snippets = [...readFileSync('docs/hosts.md', 'utf8').matchAll(/^```html\n(.*?)^```/gms)].map(
  ([, html]) => html,
);
const pages = {
  '/modules.html': snippets.find((html) => html.includes('type="module"')),
  '/classic.html': snippets.find((html) => html.includes(unpkg.slice(1))),
  '/worker.js': `import { solve } from '${PACKAGE}/dist/browser/solver.js'; onmessage = ({ data }) => postMessage(solve(data));`,
};

const server = createServer(async ({ url }, response) => {
  response.setHeader('content-type', `text/${url.endsWith('.js') ? 'javascript' : 'html'}; charset=utf-8`);
  response.end(pages[url] ?? (await readFile(join(root, url)).catch(() => '')));
});
test.beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
test.afterAll(() => server.close());

async function open(page, path) {
  await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
  assert.match(await page.locator('pre').textContent(), /stock 76/);
}

test("the manual's modules load, and the solver runs in a module Worker", async ({ page }) => {
  await open(page, '/modules.html');
  const outcome = await page.evaluate(async (folder) => {
    const { applyAction, createGame, gameStatus, playerView } = await import(`${folder}/index.js`);
    const { hint } = await import(`${folder}/bots.js`);
    const game = createGame({ seed: 1 });
    const worker = new Worker('/worker.js', { type: 'module' });
    worker.postMessage(game);
    const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    return [gameStatus(data.actions.reduce(applyAction, game)), hint(playerView(game)).action.type];
  }, `${PACKAGE}/dist/browser`);
  assert.deepEqual(outcome, ['won', 'deal']);
});

test("the manual's classic script defines one global, with all three entries", async ({ page }) => {
  await open(page, '/classic.html');
  const entries = await Promise.all(
    ['', '/solver', '/bots'].map((entry) => import(`royal-rendezvous${entry}`)),
  );
  const names = await page.evaluate(() => Object.keys(RoyalRendezvous));
  assert.deepEqual(names.sort(), entries.flatMap(Object.keys).sort());
  assert.equal(
    await page.evaluate(() => RoyalRendezvous.solve(RoyalRendezvous.createGame({ seed: 1 })).verdict),
    'winnable',
  );
  assert.equal(jsdelivr, unpkg);
});
