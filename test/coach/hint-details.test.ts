import { readFileSync } from 'node:fs';
import {
  applyAction,
  cardName,
  createGame,
  deal,
  moveToFoundation,
  parseActions,
  pileName,
  playerView,
} from 'royal-rendezvous';
import { hint, parseReply } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { hintInGerman } from '../../docs/examples/german/hints.js';
import { playOut } from '../support/games.js';

const hints = [1, 2, 3, 4, 5]
  .flatMap((seed) => playOut(createGame({ seed }), { care: seed === 1 ? 0 : 1 }))
  .map(playerView)
  .map((view) => ({ ...hint(view), view }))
  .filter(({ action }) => action);

const valuesIn = (data) =>
  typeof data === 'object' ? [data, ...Object.values(data).flatMap(valuesIn)] : [data];
const isPile = (value) => /^(reserve|straight|odd|even|king)-(\d+|\w+s)$/.test(value);

test('the details of every hint say what to play', () => {
  for (const { view, action, code, details } of hints) {
    expect(details.code).toBe(code);
    expect(details.kind === 'deal' ? deal() : moveToFoundation(details.source, details.pile)).toEqual(action);
    if (details.kind === 'deal') continue;
    const { source } = details;
    expect(details.card).toEqual(
      source === 'waste' ? view.waste.at(-1) : view.reserves[source.split('-')[1]],
    );
  }
});

test('the details are plain JSON, and have every card and pile that the message names', () => {
  for (const { message, details } of hints) {
    expect(JSON.parse(JSON.stringify(details))).toStrictEqual(details);
    expect(hintInGerman(details)).toMatch(/^(?!.*(undefined|NaN|object))(Gib|Lege) [^.]+\. [^.]+\.$/);
    const values = valuesIn(details);
    const cards = message.match(/\w+ of (clubs|spades|hearts|diamonds)/g) ?? [];
    const piles =
      message.toLowerCase().match(/reserve \d+|\w+ (clubs|spades|hearts|diamonds) foundation/g) ?? [];
    expect(values.filter(({ rank }) => rank).map(cardName)).toEqual(expect.arrayContaining(cards));
    expect(values.filter(isPile).map(pileName)).toEqual(expect.arrayContaining(piles));
  }
});

test('a hint that passes over a play keeps its own advice', () => {
  const { details } = hint(playerView(parseActions('d d d').reduce(applyAction, createGame({ seed: 1 }))));
  expect(details.reason).toBe('follower-waits');
  expect(hintInGerman(details)).toMatch(/^Lege .+ von .+ auf .+\. Sonst wartet /);
});

test('the manual lists exactly the codes and reasons that hints give', () => {
  const listed = [
    ...readFileSync('docs/coach.md', 'utf8').matchAll(/^\| (`\w+-[\w-]+`|`dig`)(, `[\w-]+`)?/gm),
  ]
    .flatMap(([cell]) => cell.match(/[\w-]+/g))
    .sort();
  expect([...new Set(hints.flatMap(({ details }) => [details.code, details.reason]))].sort()).toEqual(listed);
});

test('a hint is one action and one short reason, and its first sentence reads back as that action', () => {
  for (const { view, message, action } of hints) {
    expect(message).toMatch(/^[^.%]+\. [^.%]{1,75}\.$/);
    expect(parseReply(view, message.split('. ')[0]), message).toEqual({ ok: true, action });
  }
});
