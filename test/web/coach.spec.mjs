// The panel: the tour, hints, the solver and the review.
import { expect } from '@playwright/test';
import { createGame, destinations, parseShareCode, playerView } from 'royal-rendezvous';
import { hint, reviewGame } from 'royal-rendezvous/bots';
import { findLosingAction } from 'royal-rendezvous/solver';
import { after, lose, partWay, winningLine } from './games.mjs';
import { test } from './player.mjs';

const NEWCOMER = { storage: {}, path: '#game=10n1--0-KH2J' };
const LESSONS = ['Welcome', 'To win', 'three ways', 'save those plays', 'no redeal'];

test('stray taps hide no lesson of the tour, which is shown once', async ({ open }) => {
  const { page, tap, press, says, marked } = await open(NEWCOMER);
  for (const words of LESSONS) {
    await tap('odd-hearts');
    await tap('reserve-1');
    await says(new RegExp(`No foundation can take.*${words}`));
    expect(await marked('lit')).not.toEqual([]);
    await press(/^(Next|Play)$/);
  }
  await page.reload();
  await says('gold edge');
});

test('playing on ends the tour', async ({ open }) => {
  const { tap, says } = await open(NEWCOMER);
  for (const words of LESSONS) {
    await says(words);
    await tap('stock');
  }
  await says('tap the stock to deal');
});

test('Enter goes through the tour, and deals nothing', async ({ open }) => {
  const { page, button, says, hasMoves, look } = await open(NEWCOMER);
  await button('Next').focus();
  for (const words of LESSONS) {
    await says(words);
    await look();
    await page.keyboard.press('Enter');
  }
  await says('tap the stock to deal');
  await hasMoves(0);
});

test('what was asked last wins, in the words and in the glow', async ({ open }) => {
  const { tap, press, says, marked } = await open({ game: createGame({ seed: 5 }) });
  await tap('reserve-14');
  await tap('reserve-2');
  await says('fits two piles');
  expect(await marked('lit')).toHaveLength(2);
  await press('Hint');
  await says(/^Deal\./);
  expect(await marked('lit')).toEqual(['stock']);
  expect(await marked('chosen')).toEqual([]);
});

test("a hint never shows the solver's move", async ({ open }) => {
  const { menu, press, says, stored } = await open({
    game: after('d '.repeat(60), createGame({ seed: 1234 })),
  });
  await menu('Can I still win?');
  await press(/^Go back/);
  await says('The solver sees the stock');
  await press('Hint');
  await says(hint(playerView(await stored())).message);
});

test("going back offers the solver's moves, one at a time", async ({ open }) => {
  const { page, menu, button, says, moves, hasMoves, look, press } = await open({
    game: parseShareCode('10nT-6544443212001100011-0-B2LO'),
  });
  await menu('Can I still win?');
  await says(/^No\. Move \d+ lost the game.*The solver sees the stock/);
  await (await look(button(/^Go back/))).press('Enter');
  await expect(page.locator('[data-pile]:focus')).toBeVisible();
  const before = await moves();
  for (let count = 0; count < 30; count++) await press(/^Play the winning move/);
  await hasMoves(before + 30);
  await menu('Can I still win?');
  await says('Yes, this game can still be won');
});

test('a move under Chances is played, and leaves the focus on the table', async ({ open }) => {
  const { page, menu, button, hasMoves, look } = await open({ game: after('d') });
  await menu('Chances');
  await (await look(button(/^Deal: /))).press('Enter');
  await hasMoves(2);
  await expect(page.locator('[data-pile]:focus')).toBeVisible();
});

const lost = lose(3);

test('"Where was it lost?" names the move', async ({ open }) => {
  const { press, says } = await open({ game: lost });
  const { step } = findLosingAction(lost);
  await press('Where was it lost?');
  await says(new RegExp(`^Move ${step} lost the game`));
  await press('Close');
  await says('This game is lost');
});

test('the review starts with the worst move, goes on by cost, and closes at the end of the game', async ({
  open,
}) => {
  const { page, press, says, marked, stored } = await open({ game: lost });
  const { mistakes, steps } = reviewGame(lost);
  const [worst, second] = mistakes.map(({ step }) => steps[step - 1]).sort((a, b) => b.cost - a.cost);
  await press('Review the game');
  await says(`Move ${worst.step} was the worst`);
  await expect(page.locator('.chart')).toContainText(/100%50%0%start\d+move \d+/);
  expect(await marked('better')).toContain(worst.best.to ?? 'stock');
  expect(await marked('made')).toContain(worst.action.to ?? 'stock');
  await press('Next worst');
  await says(`Move ${second.step} was mistake 2`);
  await press('Close');
  await says('is lost');
  expect(await stored()).toEqual(lost);
});

test('the chart and the buttons of a review stay in place from move to move', async ({ open }) => {
  const { page, press, says } = await open({ game: lost });
  await press('Review the game');
  await says('was the worst');
  const places = () =>
    Promise.all(['.chart', '.offers'].map(async (part) => (await page.locator(part).boundingBox()).y));
  const atMistake = await places();
  await page.getByLabel('Move', { exact: true }).fill('0');
  await says('The chance after move 0');
  expect(await places()).toEqual(atMistake);
});

test('the better move, tried twice, is two other tries', async ({ open }) => {
  const { press, tap, named, list, stored } = await open({ game: lost });
  for (let round = 0; round < 2; round++) {
    await press('Review the game');
    await press('Try the better move');
    await tap('stock');
    await named('another try');
    await press('Back to Deal 3');
    expect(await stored()).toEqual(lost);
  }
  expect((await list()).games).toHaveLength(3);
});

test('a choice and the luck of its card are told apart', async ({ open }) => {
  const game = lose(13);
  const { page, press, says } = await open({ game });
  const { mistakes, steps } = reviewGame(game);
  const { step } = mistakes.find((each) => Math.abs(steps[each.step - 1].luck) > 0.05);
  const slider = page.getByLabel('Move', { exact: true });
  await press('Review the game');
  await slider.fill(String(step - 1));
  const [, chance] = /turned up \w+ it to (.*?%)/.exec(await page.getByRole('status').innerText());
  await slider.fill(String(step));
  await says(chance);
});

test('a worker that does not load is called that, and a reload is offered', async ({ open }) => {
  const { page, menu, says, press } = await open();
  await page
    .context()
    .route('**/worker-*', (route) => route.fulfill({ contentType: 'text/javascript', body: '(' }), {
      times: 1,
    });
  page.removeAllListeners('pageerror');
  await menu('Can I still win?');
  await says('could not be loaded');
  await Promise.all([page.waitForEvent('load'), press('Reload')]);
  await menu('Can I still win?');
  await says('Yes');
});

test('a hint in the tour leaves the tour on', async ({ open }) => {
  const { press, says, tap, shows } = await open(NEWCOMER);
  await press('Hint');
  await says('Chance of winning');
  await shows('Skip the tour');
  await tap('stock');
  await says(LESSONS[1]);
});

test('the advice stays while a hinted card waits for its pile', async ({ open }) => {
  const positions = winningLine.map((_, count) => partWay(count));
  const hintIn = (game) => hint(playerView(game));
  const game = positions.find((each) => destinations(each, hintIn(each).action.from ?? 'stock').length > 1);
  const { press, says, tap } = await open({ game });
  await press('Hint');
  await says('Chance of winning');
  await tap(hintIn(game).action.from);
  await says('fits two piles');
  await says(hintIn(game).message);
});

for (const way of ['Close', 'Escape']) {
  test(`${way} closes each thing in the panel, and shows what was there before`, async ({ open }) => {
    const { page, press, menu, tap, says, button } = await open({ game: lost });
    const close = () => (way === 'Close' ? press('Close') : page.keyboard.press('Escape'));
    await press('Review the game');
    await says('was the worst');
    for (const [show, words] of [
      [() => press('Hint'), 'Chance of winning'],
      [() => menu('Chances'), 'chance of winning after'],
      [() => menu('Take the tour'), 'Welcome'],
      [() => tap('odd-clubs'), 'The odd clubs foundation'],
    ]) {
      await show();
      await says(words);
      await close();
      await says(/^Move \d+ was the worst/);
    }
    await close();
    await says('This game is lost');
    await press('Where was it lost?');
    await press(/^Go back/);
    await says('wins from here');
    await close();
    await says('You have gone back');
    await expect(button('Close')).toBeHidden();
  });
}

test("the review's axis does not shrink as the move goes back", async ({ open }) => {
  const { page, press, menu, says } = await open({ game: lose(13) });
  await press('Review the game');
  await says('was the worst');
  const slider = page.getByLabel('Move', { exact: true });
  const drawn = Number(await slider.getAttribute('max'));
  await slider.fill(String(drawn));
  await menu('Redo');
  await slider.fill('0');
  await expect(slider).toHaveAttribute('max', String(drawn + 1));
});
