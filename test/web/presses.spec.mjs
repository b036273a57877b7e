// A press means what the player saw, and a quick player never feels that. All with motion on.
import { expect } from '@playwright/test';
import { applyAction, createGame, deal, safePlays } from 'royal-rendezvous';
import { partWay, winningLine } from './games.mjs';
import { PHONE, pointOf, test } from './player.mjs';

/** Its second reserve is refilled with a card that can be played too. */
const twoInARow = createGame({ seed: 2 });
const motion = 'no-preference';

/** Each makes ready to press a control, so that the presses themselves follow each other at once. */
const WAYS = {
  touch: async ({ fingers }, control) => {
    const point = await pointOf(control);
    return () => fingers.tap(point);
  },
  mouse: async ({ page }, control) => {
    const { x, y } = await pointOf(control);
    return () => page.mouse.click(x, y);
  },
  keys: async (_, control) => () => control.press('Enter'),
};

test.use(PHONE);

for (const [way, aim] of Object.entries(WAYS)) {
  test(`by ${way}, a double press plays one card, and a later press the next`, async ({ open }) => {
    const player = await open({ game: twoInARow, motion });
    await player.stopClock();
    const press = await aim(player, player.pile('reserve-1'));
    await press();
    await player.look(null, 320);
    await press();
    await player.hasMoves(1);
    await player.look(null, 20);
    await press();
    await player.hasMoves(2);
  });

  test(`by ${way}, quick presses on different cards, on the stock and on Undo all count`, async ({
    open,
  }) => {
    const player = await open({ isManual: true, motion });
    await player.stopClock();
    const piles = ['reserve-0', 'reserve-3', 'reserve-15', 'stock', 'stock', 'stock'].map(player.pile);
    const controls = [...piles, player.button('Undo'), player.button('Undo')];
    for (const press of await Promise.all(controls.map((control) => aim(player, control)))) await press();
    await player.hasMoves(4);
  });

  test(`by ${way}, a pile that cards are still on their way to does nothing`, async ({ open }) => {
    const game = winningLine
      .map((_, count) => partWay(count))
      .find((each) => each.stock.length > 0 && safePlays(applyAction(each, deal())).length > 1);
    const player = await open({ game, motion });
    await player.stopClock();
    const press = await aim(player, player.pile('waste'));
    await player.tap('stock');
    const moves = await player.moves();
    await player.look(null, 500);
    await press();
    expect(await player.moves()).toEqual(moves);
    expect(await player.page.locator('.remark, .chosen').count()).toBe(0);
  });
}

test('a double tap on Finish leaves the win on the table', async ({ open }) => {
  const player = await open({ game: partWay(-20), motion });
  await player.stopClock();
  const press = await WAYS.touch(player, await player.look(player.button('Finish')));
  await press();
  await press();
  await player.page.waitForTimeout(500);
  await player.says('You won');
});

test('a double tap in the menu does not fall through to the table', async ({ open }) => {
  const player = await open({ game: partWay(8), motion });
  await player.stopClock();
  await player.press('Menu');
  const press = await WAYS.touch(player, await player.look(player.button('Restart')));
  await press();
  await press();
  await player.hasMoves(0);
  await expect(player.page.locator('.remark')).toBeHidden();
});

test('a held Enter plays one card, but goes on dealing', async ({ open }) => {
  const { page, pile, look, hasMoves } = await open({ game: twoInARow, isManual: true, motion });
  for (const [id, moves] of [
    ['reserve-1', 1],
    ['stock', 4],
  ]) {
    await pile(id).focus();
    for (let repeat = 0; repeat < 3; repeat++) await look().then(() => page.keyboard.down('Enter'));
    await page.keyboard.up('Enter');
    await hasMoves(moves);
  }
});

test('a selection that ends outside a dialog leaves it open, and a press there closes it', async ({
  open,
}) => {
  const { page, menu, look, hasMoves, at } = await open();
  const stock = await at('stock', 0.5, 0.9);
  await menu('Share');
  const link = await pointOf(await look(page.getByLabel('Share link')));
  await page.mouse.move(link.x, link.y);
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.dblclick(stock.x, stock.y);
  await expect(page.getByRole('dialog')).toBeHidden();
  await hasMoves(0);
});
