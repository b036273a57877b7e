// Fingers, the mouse and keys.
import { expect } from '@playwright/test';
import { createGame } from 'royal-rendezvous';
import { after } from './games.mjs';
import { PHONE, pointOf, test } from './player.mjs';

/** After reserve 15, the card of reserve 3 fits two piles. */
const withChoice = createGame({ seed: 5 });

test.describe('by touch', () => {
  test.use(PHONE);

  test('a tile of New game is chosen by its word, its small print and its corner', async ({ open }) => {
    const { page, button, fingers, look } = await open();
    await button('New game').tap();
    await look(button('Start'));
    for (const [kind, point] of [
      ['Hard', await pointOf(page.getByText('Hard', { exact: true }))],
      ['Easy', await pointOf(page.getByText('Most players win it'))],
      ['Any', await pointOf(page.locator('label', { hasText: 'Just shuffled' }), 0.93, 0.85)],
    ]) {
      await fingers.tap(point);
      await expect(page.locator(`[value="${kind}"]`)).toBeChecked();
    }
  });

  test('a tap just after a flick counts, on a card and on a button', async ({ open }) => {
    const { fingers, at, button, hasMoves, shows, look } = await open({ isManual: true });
    const [from, to, stock, undo] = [
      await at('reserve-15'),
      await at('even-clubs'),
      await at('stock'),
      await pointOf(button('Undo')),
    ];
    for (const [point, moves] of [
      [undo, 0],
      [stock, 2],
    ]) {
      await look();
      await fingers.slide(from, to);
      await fingers.lift();
      await fingers.tap(point);
      await hasMoves(moves);
    }
    await shows('even clubs foundation: 4 of clubs');
  });

  test('a flick is a tap, and so is a slide out and back', async ({ open }) => {
    const { fingers, at, hasMoves, press, look } = await open();
    const { x, y } = await at('reserve-3');
    for (const [across, down] of [
      [0, 16],
      [24, 0],
      [0, -40],
      [-40, 0],
      [0, 0],
    ]) {
      await look();
      await fingers.slide({ x, y }, { x: x + (across || 12), y: y + down });
      await fingers.move({ x: x + across, y: y + down });
      await fingers.lift();
      await hasMoves(1);
      await press('Undo');
    }
  });

  for (const [name, second] of [
    ['two piles', 'reserve-0'],
    ['one pile', 'stock'],
  ]) {
    test(`two thumbs that overlap on ${name} both count`, async ({ open }) => {
      const { page, fingers, at, hasMoves } = await open();
      for (const [round, order] of [
        [0, 1],
        [1, 0],
      ].entries()) {
        await fingers.press(await at('stock', 0.2), 0);
        await fingers.press(await at(round === 0 ? second : 'stock', 0.8), 1);
        await page.waitForTimeout(30);
        for (const finger of order) await fingers.lift(finger);
        await hasMoves(2 * round + 2);
      }
    });
  }

  test('a second finger leaves a dragged card in the hand', async ({ open }) => {
    const { page, fingers, at, shows, hasMoves } = await open();
    const [home, target, card] = [
      await at('reserve-0'),
      await at('odd-diamonds'),
      page.locator('[data-card="3D-1"]'),
    ];
    await fingers.slide(home, target);
    await expect(page.locator('.pile.lit')).toHaveCount(1);
    const carried = await card.boundingBox();
    for (const point of [await at('reserve-2'), home, await at('stock')]) await fingers.tap(point, 1);
    await hasMoves(1);
    expect(await card.boundingBox()).toEqual(carried);
    await fingers.lift();
    await shows('odd diamonds foundation: 3 of diamonds');
  });

  test('a drop plays no other card than the one that was picked up', async ({ open }) => {
    const { fingers, at, hasMoves, page } = await open({ game: after('d d d') });
    await fingers.slide(await at('waste'), await at('straight-clubs'));
    await fingers.tap(await at('stock'), 1);
    await fingers.lift();
    await hasMoves(4);
    await expect(page.locator('.remark')).toBeHidden();
  });

  test('the stock deals when it is dragged to the waste, and a wrong drag says why not', async ({ open }) => {
    const { fingers, at, says, hasMoves } = await open();
    for (const [from, to, words] of [
      ['reserve-1', 'odd-hearts', 'needs the 3 of hearts, not the 5 of hearts'],
      ['stock', 'reserve-0', 'drag it to the waste'],
      ['stock', 'waste', 'gold edge'],
    ]) {
      await fingers.slide(await at(from), await at(to));
      await fingers.lift();
      await says(words);
    }
    await hasMoves(1);
  });

  test("a pile's chip and label belong to it, out to their edges", async ({ open }) => {
    const { fingers, pile, says, hasMoves } = await open();
    for (const down of [0.05, 0.5, 0.95]) {
      await fingers.tap(await pointOf(pile('even-clubs').getByText('4♣'), 0.5, down));
      await says('The even clubs foundation');
      await fingers.tap(await pointOf(pile('king-clubs').locator('.label'), down, 0.95));
      await says('The king clubs foundation');
    }
    await hasMoves(0);
    await fingers.tap(await pointOf(pile('reserve-0').locator('.label'), 0.5, 0.9));
    await hasMoves(1);
  });

  test('Undo counts beside another thumb, and when the finger slides, but not off it', async ({ open }) => {
    const { fingers, at, button, hasMoves } = await open({ game: after('d d d'), isManual: true });
    const undo = await pointOf(button('Undo'), 0.2);
    await fingers.press(await at('stock'), 0);
    await fingers.tap(undo, 1);
    await hasMoves(2);
    await fingers.lift(0);
    await hasMoves(3);
    await fingers.slide(undo, { x: undo.x + 25, y: undo.y });
    await fingers.lift();
    await hasMoves(2);
    await fingers.slide(undo, { x: undo.x, y: undo.y - 70 });
    await fingers.lift();
    await fingers.tap(await at('stock'));
    await hasMoves(3);
  });

  test('Undo counts when the finger rolls just over its edge', async ({ open }) => {
    const { fingers, button, hasMoves } = await open({ game: after('d d d'), isManual: true });
    const { x, y } = await button('Undo').boundingBox();
    await fingers.slide({ x: x + 20, y: y + 4 }, { x: x + 20, y: y - 3 });
    await fingers.lift();
    await hasMoves(2);
  });

  test('a double tap on a card that fits two piles leaves the choice open', async ({ open }) => {
    const { fingers, at, stopClock, look, marked } = await open({ game: withChoice });
    await stopClock();
    for (const pile of ['reserve-14', 'reserve-2', 'reserve-2']) await fingers.tap(await at(pile));
    expect(await marked('chosen')).toEqual(['reserve-2']);
    await look();
    await fingers.tap(await at('reserve-2'));
    await expect.poll(() => marked('chosen')).toEqual([]);
  });

  test('a choice of two piles outlasts a wrong tap', async ({ open }) => {
    const { fingers, at, says, marked, hasMoves } = await open({ game: withChoice });
    for (const pile of ['reserve-14', 'reserve-2']) await fingers.tap(await at(pile));
    await says('fits two piles');
    const [, second] = await marked('lit');
    await fingers.tap(await at('king-clubs'));
    await says(/foundation.*fits two piles/);
    await fingers.tap(await at(second));
    await hasMoves(2);
  });
});

test('a card held by its corner drops where it lies', async ({ open }) => {
  const { page, at, shows } = await open();
  async function drag(...points) {
    await page.mouse.move(points[0].x, points[0].y);
    await page.mouse.down();
    for (const { x, y } of points) await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  }
  const corner = await at('reserve-0', 0.1, 0.1);
  await drag(corner, await at('odd-diamonds', -0.3, 0.1));
  await shows('odd diamonds foundation: 3 of diamonds');
});

test('a card that has been dragged away is not played by putting it back, dropping it elsewhere or Escape', async ({
  open,
}) => {
  const { page, at, moves, look, shows } = await open();
  const [home, target] = [await at('reserve-0'), await at('odd-diamonds')];
  for (const end of [home, await at('stock', -2), 'Escape', target]) {
    expect(await moves()).toBe(0);
    await look();
    await page.mouse.move(home.x, home.y);
    await page.mouse.down();
    await page.mouse.move(target.x, target.y, { steps: 3 });
    if (end === 'Escape') await page.keyboard.press(end);
    else await page.mouse.move(end.x, end.y, { steps: 3 });
    await page.mouse.up();
  }
  await shows('odd diamonds foundation: 3 of diamonds');
});

test('a click that no pointer began works on every kind of control, once', async ({ open }) => {
  const { page, pile, button, look, tap, hasMoves } = await open({ isManual: true });
  const clickOn = async (control) => (await look(control)).dispatchEvent('click', { detail: 1 });
  await tap('stock');
  await clickOn(pile('stock'));
  await clickOn(pile('reserve-0'));
  await hasMoves(3);
  await clickOn(button('Undo'));
  await hasMoves(2);
  await clickOn(button('Menu'));
  await clickOn(page.getByText('Safe cards go up by themselves'));
  await expect(page.getByRole('checkbox')).toBeChecked();
});

test('the keyboard alone plays, and moves are announced', async ({ open }) => {
  const { page, says, shows, spoken } = await open();
  for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space'])
    await page.keyboard.press(key);
  expect(await spoken()).toMatch(/^Played the 3 of diamonds .* fills reserve 1\.$/);
  for (const key of 'uudh') await page.keyboard.press(key);
  await shows('waste: Jack of spades');
  await says('Chance of winning');
});
