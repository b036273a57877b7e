import { readFileSync } from 'node:fs';
import { createGame, playerView } from 'royal-rendezvous';
import { hint, parseReply } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { playOut } from './support/games.js';
import { expectTranslatable, MESSAGES } from './support/messages.js';

const hints = [1, 2, 3, 4, 5]
  .flatMap((seed) => playOut(createGame({ seed }), { care: seed === 1 ? 0 : 1 }))
  .map(playerView)
  .flatMap((view) => ({ ...hint(view), view }))
  .filter(({ action }) => action);
const HINTS = [...new Map(hints.map((each) => [each.code + each.details.reason, each])).values()];

const reasonsIn = (details) => [details.reason, ...(details.cause ? reasonsIn(details.cause.details) : [])];

test.each(HINTS.map((each) => [each.details.reason, each]))('the hint %s', (_, each) =>
  expectTranslatable(each),
);

test('every reason in the source is translated, and listed in the manual', () => {
  const source = readFileSync('src/base/exact-details.ts', 'utf8');
  const met = new Set([...MESSAGES, ...HINTS].flatMap(({ details }) => reasonsIn(details)));
  const written = [...source.matchAll(/^ {2}'?([a-z-]+)'?:/gm)].map(([, reason]) => reason);
  const manual = ['errors', 'coach'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join();
  expect(written.length).toBeGreaterThan(40);
  expect(written.filter((reason) => !met.has(reason))).toEqual([]);
  expect([...met].filter((reason) => !manual.includes(`\`${reason}\``))).toEqual([]);
});

test('the translation needs no cast and no assertion', () => {
  expect(readFileSync('test/support/german.ts', 'utf8').replace(/^\/\/.*/gm, '')).not.toMatch(
    /\bas\b|\bany\b|[\w)\]]!/,
  );
});

test('a hint is one action and one short reason, and reads back as that action', () => {
  for (const { view, message, action } of hints) {
    expect(message).toMatch(/^[^.%]+\. [^.%]{1,75}\.$/);
    expect(parseReply(view, message), message).toEqual({ ok: true, action });
  }
});
