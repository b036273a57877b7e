// Other people's settings: keyboards, colours and translation.
import { expect } from '@playwright/test';
import { test } from './player.mjs';

test("letters follow the layout where it has them, and the key's place otherwise", async ({ open }) => {
  const { page, hasMoves } = await open({ isManual: true });
  for (const [event, moves] of [
    [{ key: 'в', code: 'KeyD' }, 1],
    [{ key: 'δ', code: 'KeyD' }, 2],
    // Dvorak.
    [{ key: 'd', code: 'KeyH' }, 3],
    [{ key: 'e', code: 'KeyD' }, 3],
    [{ key: ';', code: 'KeyZ', ctrlKey: true }, 3],
    [{ key: 'z', code: 'KeyY', ctrlKey: true }, 2],
    [{ key: 'я', code: 'KeyZ', metaKey: true }, 1],
    [{ key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 2],
    [{ key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }, 3],
    [{ key: 'd', code: 'KeyD', ctrlKey: true }, 3],
  ]) {
    await page.locator('body').dispatchEvent('keydown', event);
    await hasMoves(moves);
  }
});

test('with forced colours, a playable card stands out', async ({ open }) => {
  const { page, pile, picture } = await open();
  await page.emulateMedia({ forcedColors: 'active' });
  await picture('desktop-forced-colours');
  const edgeOf = (id) => pile(id).evaluate((element) => getComputedStyle(element, '::before').boxShadow);
  expect(await edgeOf('reserve-0')).not.toBe(await edgeOf('reserve-1'));
});

/** Runs in the page, and replaces each text node as Chrome's translation does. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes)
    node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
}

test('a translated page follows the game', async ({ open }) => {
  const translated = await open();
  for (const [step, words] of [
    [() => translated.press('Hint'), 'Chance of winning'],
    [() => translated.tap('reserve-1'), 'No foundation'],
    [() => translated.tap('stock'), /^Play a card with a gold edge, or tap the stock to deal.\s*$/],
  ]) {
    await translated.page.evaluate(translate);
    await step();
    await translated.says(words);
  }
  await translated.hasMoves(1);
  await expect(translated.pile('stock')).toHaveText('stock 75');
});
