// Users store these answers as daily deals, so they may never change. The fixture has them as the releases gave them.
// For each variant it has the deals found nearest to the limit of 50,000 nodes, on either side.
import { readFileSync } from 'node:fs';
import { createGame } from 'royal-rendezvous';
import { nextRatedDeal, rateDeal } from 'royal-rendezvous/bots';
import { nextWinnableDeal } from 'royal-rendezvous/solver';
import { expect, test } from 'vitest';

const pinned = JSON.parse(readFileSync('test/fixtures/daily-deals.json', 'utf8'));
const CALLS = { nextWinnableDeal, nextRatedDeal, rateDeal: (options) => rateDeal(createGame(options)) };

test.each(Object.entries(CALLS))('%s answers as the releases did', (name, call) => {
  expect(pinned[name].length).toBeGreaterThan(20);
  expect(pinned[name].map(([options]) => [options, call(options)])).toEqual(pinned[name]);
});
