// Hints, chances, the solver's verdict and the review.
import assert from 'node:assert/strict';
import { createGame, parseShareCode, progress } from 'royal-rendezvous';
import { reviewGame } from 'royal-rendezvous/bots';
import { after, lose, PHONE, SIDEWAYS, scenario } from './scenario.mjs';

const doomed = parseShareCode('10nT-6544443212001100011-0-B2LO');

scenario(
  'going back offers the winning moves, and each quick click plays one',
  { game: doomed },
  async ({ page, menu, button, says, stored }) => {
    await menu('Can I still win?');
    await says(/No, not any more.*This answer sees the stock/);
    await button('Go back').press('Enter');
    await page.locator('[data-pile]:focus').waitFor();
    const { steps } = progress(await stored());
    for (let click = 0; click < 5; click++) await button('Play the winning move').click();
    assert.equal(progress(await stored()).steps, steps + 5);
    await menu('Can I still win?');
    await says('Yes, this game can still be won');
  },
);

scenario(
  'the text and the glow agree',
  { game: createGame({ seed: 5 }) },
  async ({ tap, press, says, marked }) => {
    await tap('reserve-14');
    await tap('reserve-2');
    await says('fits two piles');
    assert.equal((await marked('lit')).length, 2);
    await press('Hint');
    await says(/^Deal\./);
    assert.deepEqual([await marked('lit'), await marked('chosen')], [['stock'], []]);
  },
);

scenario(
  'a move under Chances leaves the focus on the table',
  { game: after('d') },
  async ({ page, menu, button }) => {
    await menu('Chances');
    await button(/%: Deal\./).press('Enter');
    await page.locator('[data-pile]:focus').waitFor();
  },
);

const lost = lose(6);
const review = reviewGame(lost);
for (const [name, options] of Object.entries({
  review: {},
  'review-phone': PHONE,
  'review-sideways': SIDEWAYS,
})) {
  scenario(
    `a mistake is shown on the table, and the better move can be tried (${name})`,
    { game: lost, ...options },
    async (ui) => {
      const { page, press, says, marked, assertInView } = ui;
      const [{ step, message }] = review.mistakes;
      const { action, best } = review.steps[step - 1];
      await says('this game is lost');
      await press('Review the game');
      await press('First mistake');
      await says(message);
      await ui.picture(name);
      await assertInView(
        page.locator('.table'),
        page.locator('.chart'),
        page.getByRole('status'),
        ui.button('Try the better move'),
      );
      assert.ok(
        (await marked('better')).includes(best.to ?? 'stock') &&
          (await marked('made')).includes(action.to ?? 'stock'),
      );

      await press('Try the better move');
      await ui.tap('stock');
      await ui.named('another try');
      await press('Back to the finished game and its review');
      await page.locator('.chart').waitFor();
      assert.deepEqual(await ui.stored(), lost);
    },
  );
}

const unlucky = lose(13);
scenario(
  'the choice and the luck of its card are told apart',
  { game: unlucky },
  async ({ page, press, says }) => {
    const { mistakes, steps } = reviewGame(unlucky);
    const { step } = mistakes.find((each) => Math.abs(steps[each.step - 1].luck) > 0.05);
    await press('Review the game');
    await page.getByLabel('Move', { exact: true }).fill(String(step - 1));
    const [, chance] = /turned up then \w+ it to (.*?%)/.exec(await page.getByRole('status').innerText());
    await page.getByLabel('Move', { exact: true }).fill(String(step));
    await says(chance);
  },
);

scenario(
  'a worker that does not load is called that, and can be tried again',
  {},
  async ({ page, menu, says }) => {
    await page
      .context()
      .route('**/worker-*', (route) => route.fulfill({ contentType: 'text/javascript', body: '(' }), {
        times: 1,
      });
    page.removeAllListeners('pageerror');
    await menu('Can I still win?');
    await says('could not be loaded');
    await menu('Can I still win?');
    await says('Yes');
  },
);
