// Words every refusal and error in German, from its details alone.
import { expect, test } from 'vitest';
import { errorInGerman } from '../docs/examples/german/errors.js';
import { card, pile } from '../docs/examples/german/names.js';
import { createGame, tableLayout } from '../src/index.js';
import { thrown } from './support/games.js';
import { expectTranslatable, load, MESSAGES } from './support/messages.js';

test.each(MESSAGES.map((each) => [each.details.reason, each]))('%s', (_, each) => expectTranslatable(each));

test('the words are right', () => {
  expect(errorInGerman(thrown(load({ actions: 'd d r2oH' })).details)).toBe(
    'Zug 3 geht nicht. Ungerade Herz braucht Herz-3, nicht Herz-5.',
  );
  expect(errorInGerman({ reason: 'from-a-later-release' })).toBe('Das geht nicht.');
  expect(pile('reserve-0')).toBe('Reserve 1');
  expect(card({ rank: 12, suit: 'clubs' })).toBe('Kreuz-Dame');
});

test('each pile and each face has a name of its own', () => {
  const { stock, reserves, foundations } = createGame({ seed: 1 });
  const piles = tableLayout().map((place) => pile(place.pile));
  const faces = [stock, reserves, ...Object.values(foundations)].flat().map(card);
  expect(new Set(piles).size).toBe(34);
  expect(new Set(faces).size).toBe(52);
  expect([...piles, ...faces].join()).not.toMatch(/undefined|NaN/);
});
