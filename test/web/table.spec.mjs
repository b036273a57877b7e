// Whole games, automatic plays, endings and motion.
import { expect } from '@playwright/test';
import {
  applyAction,
  createGame,
  deal,
  destinations,
  gameStatus,
  legalActions,
  playerView,
  playTurn,
  progress,
  safePlays,
  undo,
} from 'royal-rendezvous';
import { strongBot } from 'royal-rendezvous/bots';
import { after, lose, partWay, start, winningLine } from './games.mjs';
import { test } from './player.mjs';

async function makeMove({ page, at, look }, game, action) {
  const piles =
    action.type === 'deal'
      ? ['stock']
      : [action.from, action.to].slice(0, destinations(game, action.from).length);
  for (const pile of piles) {
    const { x, y } = await at(pile);
    await look();
    await page.mouse.click(x, y);
  }
}

test('a whole game is won by clicking, and safe cards go up by themselves', async ({ open }) => {
  const player = await open();
  let [game, clicks] = [start, 0];
  for (; gameStatus(game) === 'playing'; clicks++) {
    const action = strongBot(playerView(game));
    await makeMove(player, game, action);
    game = playTurn(game, action);
  }
  await player.says(`You won in ${progress(game).steps} moves`);
  expect(await player.stored()).toEqual(game);
  expect(clicks).toBeLessThan(progress(game).steps - 30);
  await expect(player.page.locator('.ending')).toHaveText(/Won/);
  expect(await player.record()).toEqual({ games: 1, wins: 1, streak: 1, bestStreak: 1 });
});

/** A position in which a deal is followed by safe plays. */
const beforeSafe = winningLine
  .map((_, count) => partWay(count))
  .find((game) => safePlays(game).length === 0 && safePlays(applyAction(game, deal())).length > 0);

test('one Undo takes back a move with what followed it, also after a reload, and the menu has a switch', async ({
  open,
}) => {
  const { page, tap, press, menu, hasMoves, click } = await open({ game: beforeSafe });
  const { steps } = progress(beforeSafe);
  const turn = 1 + safePlays(applyAction(beforeSafe, deal())).length;
  await tap('stock');
  await hasMoves(steps + turn);
  await page.reload();
  await press('Undo');
  await hasMoves(steps);
  await menu('Redo');
  await hasMoves(steps + turn);
  await press('Undo');

  await press('Menu');
  await click(page.getByText('Safe cards go up by themselves'));
  await page.reload();
  await tap('stock');
  await hasMoves(steps + 1);
});

test('with the stock out, Finish plays a certain win, and one Undo takes that back', async ({ open }) => {
  const game = winningLine.map((_, count) => partWay(count)).find(({ stock }) => stock.length === 0);
  const { press, says, hasMoves } = await open({ game, isManual: true });
  await press('Finish');
  await says('You won');
  await press('Undo');
  await hasMoves(progress(game).steps);
});

test('a loss is seen on the table, and the same deal is one tap away', async ({ open }) => {
  const game = undo(lose(6));
  const player = await open({ game: { ...game, redoList: [] } });
  await makeMove(player, game, game.redoList[0]);
  await expect(player.page.locator('.table')).toContainText('No move is left');
  await player.press('Same deal again');
  expect(await player.stored()).toEqual(createGame({ seed: 6, reserveCount: 10 }));
  expect(await player.record()).toEqual({ games: 1, wins: 0, streak: 0, bestStreak: 0 });
});

for (const [ending, game] of Object.entries({ win: partWay(winningLine.length), loss: lose(6) })) {
  test(`after a ${ending}, a next game of the same variant is one tap away`, async ({ open }) => {
    const { press, hasMoves, stored, shows } = await open({ game });
    await shows('Same deal again');
    await press('Next game');
    await hasMoves(0);
    const next = await stored();
    expect(next.seed).not.toBe(game.seed);
    expect(next.reserves.length).toEqual(game.reserves.length);
  });
}

test('the words fit the position', async ({ open }) => {
  const game = after('d '.repeat(76));
  expect(legalActions(game).length).toBeGreaterThan(0);
  await (await open({ game })).says('The stock is out');
});

for (const [motion, motions] of [
  ['no-preference', ['5H-1 shake', '3D-1', 'JS-1', 'JS-1 flip', 'JS-1', 'JS-1', '3D-1']],
  ['reduce', []],
]) {
  test(`a refusal, a play, its refill and their undo, with motion set to ${motion}`, async ({ open }) => {
    const { page, tap, press, shows } = await open({ motion });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.motions = [];
      Element.prototype.animate = function (frames, options) {
        if (this.dataset.card) window.motions.push(`${this.dataset.card} ${options.id ?? ''}`.trim());
        return animate.call(this, frames, options);
      };
    });
    await tap('reserve-1');
    await tap('reserve-0');
    await press('Undo');
    await shows('reserve 1: 3 of diamonds');
    expect(await page.evaluate(() => window.motions)).toEqual(motions);
  });
}

test('a long finish and its undo fly with no error', async ({ open }) => {
  const { page, press, says, hasMoves } = await open({ game: partWay(-40), motion: 'no-preference' });
  await press('Finish');
  await says('You won');
  expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
  await press('Undo');
  await hasMoves(winningLine.length - 40);
});
