// Every screen, on every shape of display: all of it can be seen and read, and passes an accessibility check.
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { playerView } from 'royal-rendezvous';
import { hint } from 'royal-rendezvous/bots';
import { lose, partWay, winningLine } from './games.mjs';
import { SCREENS, test } from './player.mjs';

const midGame = Array.from({ length: 30 }, (_, at) => partWay(60 + at)).find((game) =>
  hint(playerView(game)).message.includes('from reserve'),
);

/** Runs in the page, and lists what a person could not see or read. */
function flaws() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const isWithin = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const textBox = (element) => {
    const range = new Range();
    range.selectNodeContents(element.firstChild);
    return box(range);
  };
  const hasText = (element) => [...element.childNodes].some((node) => node.data?.trim());
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  return Object.entries({
    'under 11 px': all('body :not(svg *)').filter(
      (each) => hasText(each) && Number.parseFloat(getComputedStyle(each).fontSize) < 11,
    ),
    'off the screen': all('.pile, .card.top, .panel, button').filter((each) => !isWithin(box(each), screen)),
    'cut off': all('.panel, dialog:not([aria-label="How to play"]) > div').filter(
      (each) => each.scrollHeight > each.clientHeight + 1,
    ),
    'under 44 px high': all('button, select, label, dialog input[aria-label]').filter(
      (each) => box(each).height < 44,
    ),
    'wider than its pile': all('.label').filter((each) => !isWithin(textBox(each), box(each))),
  }).flatMap(([flaw, elements]) => elements.map((each) => `${flaw}: ${each.textContent}`));
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    async function inspect({ page, picture }, name) {
      await picture(`${screen}-${name}`);
      expect.soft(await page.evaluate(flaws), name).toEqual([]);
      // The check is slow, and these two have every layout of the page's parts between them.
      if (screen !== 'desktop' && screen !== 'phone') return;
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          name,
        )
        .toEqual([]);
    }

    test('the table fills its felt, and stays put when an answer comes', async ({ open }) => {
      const player = await open({ game: midGame });
      const { page, pile, press, says, menu } = player;
      const [felt, table, stock] = await Promise.all(
        [page.locator('.felt'), page.locator('.table'), pile('stock')].map((each) => each.boundingBox()),
      );
      expect((table.width * table.height) / (felt.width * felt.height)).toBeGreaterThan(0.85);
      expect(stock.width).toBeGreaterThanOrEqual(44);
      await press('Hint');
      await says('Chance of winning');
      expect(await pile('stock').boundingBox()).toEqual(stock);
      await inspect(player, 'hint');
      await menu('Chances');
      await says('after each');
      expect(await pile('stock').boundingBox()).toEqual(stock);
      await inspect(player, 'chances');
    });

    test('the dialogs', async ({ open }) => {
      const player = await open({ game: midGame });
      for (const name of ['Menu', 'New game', 'Share', 'Record and earlier games', 'How to play']) {
        await (name === 'Menu' || name === 'New game' ? player.press(name) : player.menu(name));
        if (name === 'New game') {
          await player.click(player.page.getByText('By number'));
          const input = player.page.getByLabel('Deal number');
          await input.fill('8'.repeat(20));
          expect(await input.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
        }
        await inspect(player, name);
        await player.page.keyboard.press('Escape');
      }
    });

    test('the tour', async ({ open }) => {
      const player = await open({ storage: {} });
      await player.press('Next');
      await player.press('Next');
      await inspect(player, 'tour');
      const stock = await player.pile('stock').boundingBox();
      await player.tap('king-clubs');
      await player.says('The king clubs foundation');
      expect(await player.pile('stock').boundingBox()).toEqual(stock);
      await player.picture(`${screen}-tour-refusal`);
    });

    test('a loss and its review', async ({ open }) => {
      const player = await open({ game: lose(3) });
      await inspect(player, 'lost');
      await player.press('Review the game');
      await player.says('the worst');
      await inspect(player, 'review');
    });

    test('a win', async ({ open }) => inspect(await open({ game: partWay(winningLine.length) }), 'won'));
  });
}
