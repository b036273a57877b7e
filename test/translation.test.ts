// Words every refusal and error in German, from its details alone.
import { expect, test } from 'vitest';
import { thrown } from './support/games.js';
import { german } from './support/german.js';
import { expectTranslatable, load, MESSAGES } from './support/messages.js';

test.each(MESSAGES.map((each) => [each.details.reason, each]))('%s', (_, each) => expectTranslatable(each));

test('the words are right', () => {
  expect(german(thrown(load({ actions: 'd d r2oH' })).details)).toBe(
    'Zug 3 geht nicht. Ungerade Herz braucht Herz 3, nicht Herz 5.',
  );
});
