// The table itself: taps, drags, keys, motion and layout.

import assert from 'node:assert/strict';
import { applyAction, createGame, destinations, playerView, progress } from 'royal-rendezvous';
import { hint } from 'royal-rendezvous/bots';
import { solve } from 'royal-rendezvous/solver';
import { after, PHONE, SIDEWAYS, scenario, start } from './scenario.mjs';

const line = solve(start).actions;
const midGame = Array.from({ length: 30 }, (_, at) => line.slice(0, 60 + at).reduce(applyAction, start)).find(
  (game) => hint(playerView(game)).message.includes('from reserve'),
);
const middleOf = async (pile) => {
  const { x, y, width, height } = await pile.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

scenario(
  'a whole game is won by clicking, with a choice where two piles fit',
  {},
  async ({ page, pile, press, says, picture }) => {
    let [game, choices, last] = [start, 0, null];
    const spots = new Map();
    const click = async (id) => {
      if (!spots.has(id)) spots.set(id, await middleOf(pile(id)));
      await page.mouse.click(spots.get(id).x, spots.get(id).y, {
        delay: id === last && id !== 'stock' ? 210 : 0,
      });
      last = id;
    };
    for (const action of line) {
      if (game.stock.length === 0) break;
      await click(action.from ?? 'stock');
      if (action.from && destinations(game, action.from).length > 1) {
        await says('fits two piles');
        await click(action.to);
        choices++;
      }
      game = applyAction(game, action);
    }
    assert.ok(game.waste.length > 0 && choices > 0);
    await says('Your win is certain');
    await press('Finish');
    await says('You won');
    assert.equal(await page.locator('.card.top:is([data-card^=K], [data-card^=Q])').count(), 16);
    await page.locator('.celebration').waitFor();
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
    await picture('won');
  },
);

scenario('a drag plays a card, or gives the reason why not', {}, async ({ pile, says, shows }) => {
  await pile('reserve-1').dragTo(pile('odd-hearts'));
  await says('needs the 3 of hearts, not the 5 of hearts');
  await pile('reserve-0').dragTo(pile('odd-diamonds'));
  await shows('odd diamonds foundation: 3 of diamonds, needs 5 of diamonds');
});

scenario(
  'a card held by its edge drops where it lies, and a click may slip',
  {},
  async ({ page, pile, shows }) => {
    const drag = async (from, by) => {
      await page.mouse.move(from.x + 2, from.y + 2);
      await page.mouse.down();
      await page.mouse.move(from.x + 2 + by.x, from.y + 2 + by.y, { steps: 3 });
      await page.mouse.up();
    };
    const [from, to] = [await pile('reserve-0').boundingBox(), await pile('odd-diamonds').boundingBox()];
    await drag(from, { x: to.x - from.x - from.width * 0.15, y: to.y - from.y });
    await shows('odd diamonds foundation: 3 of diamonds');
    await drag(await pile('reserve-15').boundingBox(), { x: -10, y: 0 });
    await shows('even clubs foundation: 4 of clubs');
  },
);

scenario(
  'by touch, any card can be dragged, and gets its own refusal',
  PHONE,
  async ({ page, pile, touch, says, stored, assertInView }) => {
    await pile('reserve-2').tap();
    await says('Jack of clubs');
    const [from, to] = [await middleOf(pile('reserve-1')), await middleOf(pile('odd-hearts'))];
    await touch(from, { x: from.x, y: from.y - 30 }, to);
    await says('needs the 3 of hearts, not the 5 of hearts');
    await assertInView(page.getByRole('status'));
    assert.deepEqual(await stored(), start);
  },
);

scenario(
  'two meant taps count, and a double click plays one card',
  { game: createGame({ seed: 2 }) },
  async ({ page, pile, press, stored }) => {
    const { x, y } = await middleOf(pile('reserve-1'));
    const device = await page.context().newCDPSession(page);
    // The events carry their own times, so a busy machine changes nothing.
    const clickTwice = async (gap) => {
      const now = Date.now() / 1000;
      for (const [clickCount, timestamp] of [
        [1, now],
        [2, now + gap],
      ]) {
        for (const type of ['mousePressed', 'mouseReleased'])
          await device.send('Input.dispatchMouseEvent', {
            type,
            x,
            y,
            button: 'left',
            clickCount,
            timestamp,
          });
      }
      return progress(await stored()).steps;
    };
    assert.equal(await clickTwice(0.25), 2);
    await press('Undo');
    await press('Undo');
    assert.equal(await clickTwice(0.1), 1);
  },
);

for (const [reducedMotion, motions] of [
  ['no-preference', ['5H-1 shake', '3D-1', 'JS-1', 'JS-1 flip', 'JS-1', 'JS-1', '3D-1']],
  ['reduce', []],
]) {
  const prepare = () => {
    const { animate } = Element.prototype;
    window.motions = [];
    Element.prototype.animate = function (frames, options) {
      window.motions.push(`${this.dataset.card} ${options.id ?? ''}`.trim());
      return animate.call(this, frames, options);
    };
  };
  scenario(
    `a refusal, a play, its refill and their undo, with motion set to ${reducedMotion}`,
    { reducedMotion, prepare },
    async ({ page, tap, press, shows }) => {
      await tap('reserve-1');
      await tap('reserve-0');
      await press('Undo');
      await shows('reserve 1: 3 of diamonds');
      assert.deepEqual(await page.evaluate(() => window.motions), motions);
    },
  );
}

scenario('the keyboard alone plays, and moves are announced', {}, async ({ page, says, shows, spoken }) => {
  for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter'])
    await page.keyboard.press(key);
  assert.match(await spoken(), /^Played the 3 of diamonds .* fills reserve 1\.$/);
  for (const key of 'uudh') await page.keyboard.press(key);
  await shows('waste: Jack of spades');
  await says('Chance of winning');
});

scenario('the words fit the position', { game: after('d '.repeat(76)) }, ({ says }) =>
  says('The stock is out'),
);

scenario(
  'a newcomer is shown the game on the table, once',
  { ...PHONE, storage: {}, path: '#game=10n1--0-KH2J' },
  async ({ page, tap, press, says, marked, picture, assertInView }) => {
    await says('Welcome');
    assert.deepEqual(await marked('lit'), ['stock']);
    await tap('stock');
    await says('Tap a glowing card');
    await tap('reserve-0');
    for (const words of ['three ways', 'save those plays']) {
      await says(words);
      await picture('tour');
      await assertInView();
      await press('Next');
    }
    await says('no redeal');
    await press('Play');
    await page.reload();
    await says('gold edge');
  },
);

for (const [name, options] of Object.entries({
  desktop: { hasTouch: true },
  phone: PHONE,
  'phone-sideways': SIDEWAYS,
})) {
  scenario(
    `the table fits a ${name}, and no label covers a card`,
    { game: midGame, ...options },
    async ({ page, pile, button, says, picture, assertInView }) => {
      assert.equal(await page.locator('.label.number').count(), 0);
      await button('Hint').tap();
      await says('Chance of winning');
      assert.equal(await page.locator('.label.number').count(), 16);
      await picture(name);
      await assertInView(
        page.locator('.table'),
        page.getByRole('status'),
        ...['Undo', 'Hint', 'New game'].map(button),
      );
      assert.ok((await pile('stock').boundingBox()).width >= 38);
      const covering = await page.evaluate(() => {
        const boxes = (selector) =>
          [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return boxes('.label').filter((label) => boxes('.card').some((card) => meet(label, card))).length;
      });
      assert.equal(covering, 0);
    },
  );
}
