// The questions that a player can ask about the position: a hint, the chances, and whether the game can still be won.
import { formatShareCode, type GameState, gameStatus, goToStep, playedActions } from 'royal-rendezvous';
import type { LosingAction } from 'royal-rendezvous/solver';
import { runJob } from '../coach/jobs';
import { type Message, mark, pilesOf } from '../session/message';
import { goTo, play } from '../session/moves';
import { getSession, say, turnTo } from '../session/session';
import { actionLabel, percent, shortName } from '../words';
import { waitFor } from './waiting';

const VERDICTS = {
  'still-winnable': 'Yes, this game can still be won.',
  'never-winnable': 'This deal could never be won, whatever you played.',
  unwinnable: 'This game cannot be won. The solver could not tell in time which move lost it.',
  unknown: 'The solver could not tell in time.',
};

export function askForHint(): void {
  const { game } = getSession();
  if (gameStatus(game) !== 'playing') return;
  waitFor('Thinking…', async (signal) => {
    const hint = await runJob('hint', formatShareCode(game), signal);
    if (!hint) return;
    const aside = `Chance of winning: ${percent(hint.winChance)}.`;
    say({ text: hint.message, aside, marks: mark(pilesOf(hint.action)) });
  });
}

export function askForChances(): void {
  const { game } = getSession();
  waitFor('Thinking…', async (signal) => {
    const rated = await runJob('chances', formatShareCode(game), signal);
    const offers = rated
      .map(({ action, winChance }) => ({
        label: `${actionLabel(game, action)}: ${percent(winChance)}`,
        run: () => play(action),
      }))
      // List a move only once, even if both copies of its card are in the reserves.
      .filter(({ label }, at, all) => all.findIndex((other) => other.label === label) === at);
    const moves = offers.length === 1 ? 'your one move' : `each of your ${offers.length} moves`;
    say({ text: `The chance of winning after ${moves}:`, offers });
  });
}

function blame(game: GameState, { step, instead }: Extract<LosingAction, { verdict: 'found' }>): Message {
  const moves = playedActions(game);
  const from = step - 1;
  const isPlaying = gameStatus(game) === 'playing';
  const goBack = (): void => {
    goTo(from);
    turnTo({ on: 'rescue', line: [...moves.slice(0, from), ...instead], from });
  };
  return {
    text: `${isPlaying ? 'No. ' : ''}Move ${step} lost the game. That was "${actionLabel(goToStep(game, from), moves[from])}".`,
    offers: [{ label: `Go back to before move ${step}`, run: goBack }],
  };
}

export function askSolver(): void {
  const { game } = getSession();
  waitFor('Thinking…', async (signal) => {
    const found = await runJob('verdict', formatShareCode(game), signal);
    const message: Message =
      found.verdict === 'found' ? blame(game, found) : { text: VERDICTS[found.verdict] };
    say({ ...message, aside: 'The solver sees the stock. A hint and the review do not.' });
  });
}

export function showWaste(): void {
  const cards = getSession().game.waste.map(shortName).reverse();
  say({ text: `The waste, top first: ${cards.join(' ')}` });
}
