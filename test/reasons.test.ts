import { readdirSync, readFileSync } from 'node:fs';
import { createGame, playerView } from 'royal-rendezvous';
import { hint } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { playOut } from './support/games.js';
import { expectTranslatable, MESSAGES } from './support/messages.js';

const hints = [1, 2, 3, 4, 5]
  .flatMap((seed) => playOut(createGame({ seed }), { care: seed === 1 ? 0 : 1 }))
  .flatMap((state) => hint(playerView(state)) ?? []);
const HINTS = [...new Map(hints.map((each) => [each.code + each.details.reason, each])).values()];

const reasonsIn = (details) => [details.reason, ...(details.cause ? reasonsIn(details.cause.details) : [])];

test.each(HINTS.map((each) => [each.details.reason, each]))('the hint %s', (_, each) =>
  expectTranslatable(each),
);

test('every reason in the source is translated, and listed in the manual', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join();
  const met = new Set([...MESSAGES, ...HINTS].flatMap(({ details }) => reasonsIn(details)));
  const written = [...source.matchAll(/(?:reason: '|'(?=seed-))([a-z-]+)'/gm)].map(([, reason]) => reason);
  const manual = ['errors', 'coach'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join();
  expect(written.length).toBeGreaterThan(40);
  expect(written.filter((reason) => !met.has(reason))).toEqual([]);
  expect([...met].filter((reason) => !manual.includes(`\`${reason}\``))).toEqual([]);
});
