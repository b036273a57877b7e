// Positions on which to measure the coach, and their true chances.
import {
  applyAction,
  createGame,
  fingerprint,
  gameStatus,
  playerView,
  ruleSets,
  seededRandom,
} from 'royal-rendezvous';
import { greedyBot, lowCardBot, randomBot, Simulator, strongAction } from 'royal-rendezvous/bots';

/** The settings were chosen on deals from 700000, and are measured on these. */
export const FIRST = Number(process.env.FIRST ?? 800_000);
const TRUTH_STOCKS = 400;

/** Deals now and then whatever lies on the waste, which makes a long one. */
const hastyBot = (view, random) =>
  view.stockCount > 0 && random() < 0.25 ? { type: 'deal' } : lowCardBot(view, random);
const PLAYERS = [greedyBot, hastyBot, lowCardBot, greedyBot, randomBot];
export const play = (game, bot, random) => applyAction(game, bot(playerView(game), random));

export function playToEnd(start, bot, random) {
  let game = start;
  while (gameStatus(game) === 'playing') game = play(game, bot, random);
  return game;
}

/** The rule sets, the counts of reserves and the players take turns, in every combination. */
export function startOf(index) {
  const start = createGame({
    seed: FIRST + index,
    rules: ruleSets[index % ruleSets.length],
    reserveCount: 8 + (index % 9),
  });
  return { start, bot: PLAYERS[index % PLAYERS.length], random: seededRandom(index) };
}

/** An opening that stops at a random point. Unless a `player` is given, it is careless or greedy. */
export function opening(index, player) {
  const { start, bot, random } = startOf(index);
  const stockLeft = 5 + Math.floor(random() * (start.stock.length - 5));
  let game = start;
  while (game.stock.length > stockLeft) game = play(game, player ?? bot, random);
  return playerView(game);
}

/** The share of sampled stocks that strongBot wins, after `action` if one is given. */
export function truth(view, action, stocks = TRUTH_STOCKS) {
  const random = seededRandom(`truth ${stocks} ${fingerprint(view)}`);
  let wins = 0;
  for (let sample = 0; sample < stocks; sample++) {
    const game = new Simulator(view, random);
    if (action) game.play(game.fromAction(action));
    while (game.play(strongAction(game)));
    wins += Number(game.status() === 'won');
  }
  return wins / stocks;
}
