import assert from 'node:assert/strict';
import { applyAction, createGame, destinations, legalActions, loadGame, saveGame } from 'royal-rendezvous';
import { rateDeal } from 'royal-rendezvous/bots';
import { solve } from 'royal-rendezvous/solver';
import { browser, home, KEY, scenario, start } from './scenario.mjs';

const line = solve(start).actions;
const midGame = line.slice(0, 70).reduce(applyAction, start);

scenario(
  'a whole game is won by clicking, with a choice where two piles fit',
  {},
  async ({ page, pile, press, says, picture }) => {
    let [game, choices] = [start, 0];
    const spots = await page
      .locator('[data-pile]')
      .evaluateAll((piles) =>
        piles.map((each) => [each.dataset.pile, each.getBoundingClientRect().toJSON()]),
      );
    const click = (id) => page.mouse.click(new Map(spots).get(id).x + 20, new Map(spots).get(id).y + 20);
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
    assert.ok(game.waste.length > 0);
    await says('Your win is certain');
    await press('Finish');
    await says('You won');
    assert.ok(choices > 0);
    assert.match(await pile('king-hearts').getAttribute('aria-label'), /King of hearts, complete/);
    assert.equal(await page.locator('.card.top:is([data-card^=K], [data-card^=Q])').count(), 16);
    await page.getByRole('img', { name: 'The chance of winning' }).waitFor();
    await picture('won');
  },
);

scenario('a drag plays a card, or gives the reason why not', {}, async ({ pile, says, shows }) => {
  await pile('reserve-1').dragTo(pile('odd-hearts'));
  await says('needs the 3 of hearts, not the 5 of hearts');
  await pile('reserve-0').dragTo(pile('odd-diamonds'));
  await shows('odd diamonds foundation: 3 of diamonds, needs 5 of diamonds');
  await shows('stock: 75 cards');
});

for (const [reducedMotion, flights] of [
  ['no-preference', ['3D-1', 'JS-1', 'JS-1', '3D-1']],
  ['reduce', []],
]) {
  scenario(
    `a play, its refill and their undo, with motion set to ${reducedMotion}`,
    { reducedMotion },
    async ({ page, pile, press, shows }) => {
      await page.evaluate(() => {
        const { animate } = Element.prototype;
        window.flights = [];
        Element.prototype.animate = function (...args) {
          window.flights.push(this.dataset.card);
          return animate.apply(this, args);
        };
      });
      await pile('reserve-0').click();
      await press('Hint');
      await press('Undo');
      await shows('reserve 1: 3 of diamonds');
      assert.deepEqual(await page.evaluate(() => window.flights), flights);
    },
  );
}

scenario('a reload resumes, with the redo list', {}, async ({ page, pile, press, shows }) => {
  await pile('stock').dblclick();
  await press('Undo');
  await page.reload();
  await shows('stock: 75 cards');
  await press('Redo');
  await shows('stock: 74 cards');
  await press('Restart');
  await shows('stock: 76 cards');
});

scenario('a share link opens the same game elsewhere', {}, async ({ page, pile, press }) => {
  await pile('reserve-0').click();
  await press('Share');
  const other = await browser.newPage();
  await other.goto(await page.getByLabel('Share link').inputValue());
  await other.getByRole('button', { name: 'reserve 1: Jack of spades' }).waitFor();
  await other.close();
});

scenario(
  'a damaged link or save gets a message, and the stored game is kept',
  {},
  async ({ page, pile, says, shows, stored }) => {
    await pile('stock').click();
    const save = await stored();
    await page.goto(`${home}#game=<b>cut`);
    await says('That link could not be opened');
    await shows('stock: 75 cards');
    assert.equal(await stored(), save);

    await page.evaluate((key) => localStorage.setItem(key, '{"format'), KEY);
    await page.goto(home);
    await says('Your stored game could not be opened');
    assert.equal(await stored(), '{"format');
    await pile('stock').click();
    assert.equal(await stored(`${KEY}.damaged`), '{"format');
  },
);

const allDealt = Array(76).fill(legalActions(start)[0]).reduce(applyAction, start);
scenario(
  'the worker says whether the game can be won, and where it was lost',
  { game: allDealt },
  async ({ page, press, says }) => {
    await Promise.all([page.waitForEvent('worker'), press('Can I still win?')]);
    await says('No, not any more');
    await page.getByRole('button', { name: 'Go back to before move' }).click();
    await says('wins from here');
    await press('Can I still win?');
    await says('Yes, this game can still be won');
  },
);

scenario('the keyboard alone plays, and moves are announced', {}, async ({ page, says, shows }) => {
  for (const key of ['Tab', 'Enter', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter'])
    await page.keyboard.press(key);
  assert.match(
    await page.locator('[aria-live]').innerText(),
    /^Played the 3 of diamonds .* fills reserve 1\.$/,
  );
  for (const key of 'uudh') await page.keyboard.press(key);
  await shows('waste: Jack of spades');
  await says('Chance of winning');
});

scenario('every kind of new game starts', {}, async ({ page, begin: choose, says, stored }) => {
  const begin = async (kind) => {
    await choose(kind);
    return loadGame(await stored());
  };
  await page.locator('[name=rules]').selectOption('classic');
  assert.equal(solve(await begin('Winnable')).verdict, 'winnable');
  assert.equal(rateDeal(await begin('Easy')).difficulty, 'easy');
  assert.equal(rateDeal(await begin('Hard')).difficulty, 'hard');
  assert.match(await page.locator('.deal').innerText(), /^Hard deal \d+, Classic rules/);
  assert.deepEqual(await begin('Daily'), await begin('Daily'));
  await begin('By number');
  await says('it is empty');
  await page.getByLabel('Deal number').fill('#1,234');
  await page.locator('[name=reserves]').selectOption('8');
  assert.equal(
    saveGame(await begin('By number')),
    saveGame(createGame({ seed: 1234, rules: 'classic', reserveCount: 8 })),
  );
  assert.deepEqual(
    await page.evaluate(() => [
      document.activeElement.dataset.pile,
      document.querySelectorAll('[data-pile^=reserve]').length,
    ]),
    ['stock', 8],
  );
});

for (const [name, width, height] of [
  ['desktop', 1280, 800],
  ['phone', 360, 740],
  ['phone-sideways', 844, 390],
]) {
  scenario(
    `the table fits a ${name}`,
    { game: midGame, viewport: { width, height }, hasTouch: true },
    async ({ page, pile, says, shows, picture }) => {
      await pile('stock').tap();
      await shows(`stock: ${midGame.stock.length - 1} cards`);
      await page.getByRole('button', { name: 'Hint' }).tap();
      await says('Chance of winning');
      const table = await page.locator('.table').boundingBox();
      assert.ok(table.y + table.height <= height && (await pile('stock').boundingBox()).width >= 38);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      for (const each of [page.getByRole('status'), page.getByRole('button', { name: 'New game' })]) {
        const box = await each.boundingBox();
        assert.ok(box.y + box.height <= height);
      }
      if (width > height)
        assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
      await picture(name);
    },
  );
}
