// The manual's own `send`, client and route, over real HTTP.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import express5 from 'express';
import express4 from 'express-4';
import fastify from 'fastify';
import { createGame, deal } from 'royal-rendezvous';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { sampleFile } from '../support/manual.js';

const PAGE = 'docs/servers.md';
const server = sampleFile(PAGE, 'function handle');
const { handle, rowOf } = await import(server);
const { connect } = await import(sampleFile(PAGE, 'function connect'));
const { send } = await import(sampleFile(PAGE, 'function send'));

async function startExpress(express, name) {
  const link = (code) =>
    code.replace("'./server.js'", JSON.stringify(server)).replace("'express'", `'${name}'`);
  const { addRoute } = await import(`${sampleFile(PAGE, 'function addRoute', link)}?${name}`);
  const app = express().set('env', 'test');
  addRoute(app);
  const listener = app.listen(0, '127.0.0.1');
  onTestFinished(() => void listener.close());
  await once(listener, 'listening');
  return `http://127.0.0.1:${listener.address().port}`;
}

async function startFastify() {
  const row = rowOf(createGame());
  const store = {
    read: async () => ({ ...row }),
    swap: async (_, next) => Boolean(Object.assign(row, next)),
  };
  const app = fastify();
  onTestFinished(() => app.close());
  const [, route] = /In Fastify, the route is `(.+?)`/.exec(readFileSync(PAGE, 'utf8'));
  new Function('app', 'handle', 'store', 'PLAYER', 'newGame', route)(
    app,
    handle,
    store,
    ['deal', 'newGame'],
    () => createGame(),
  );
  return app.listen({ port: 0, host: '127.0.0.1' });
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['Express 4', () => startExpress(express4, 'express-4')],
  ['Express 5', () => startExpress(express5, 'express')],
  ['Fastify', startFastify],
])('on %s, ten quick taps deal ten cards, and a request that is no object is an error', async (_, start) => {
  const [origin, realFetch] = [await start(), fetch];
  vi.stubGlobal('fetch', (path, options) => realFetch(origin + path, options));
  const shown = [];
  const ask = connect(send, ({ view }) => shown.push(view.stockCount));
  onTestFinished(ask.close);
  expect(await ask()).toBe('table');
  expect(await Promise.all(Array.from({ length: 10 }, () => ask(deal())))).toEqual(Array(10).fill('played'));
  expect(shown.at(-1)).toBe(66);
  expect(await ask({ type: 'newGame' })).toBe('played');
  expect(shown.at(-1)).toBe(76);

  for (const request of [[], 'deal', null]) await expect(send(request)).rejects.toThrow('400');
  const untyped = await fetch('/game', { method: 'POST', body: JSON.stringify({ action: deal() }) });
  expect([400, 415]).toContain(untyped.status);
});
