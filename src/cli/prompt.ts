import { hint } from '../bots/index.js';
import {
  type Action,
  applyAction,
  canRedo,
  canUndo,
  deal,
  destinations,
  finishingActions,
  formatActions,
  type GameState,
  moveToFoundation,
  parseActions,
  playerView,
  redo,
  restart,
  type Source,
  tapAction,
  undo,
} from '../index.js';
import { refuse } from './exit.js';
import { news } from './watch.js';

export const KEYS = `Enter or d: deal    w: play the waste    1 to 16: play a reserve
r3oH: reserve 3 to the odd hearts pile (piles are s, o, e, k)
h: hint    u: undo    r: redo    f: finish    restart    save FILE    q: quit`;

/** The game after a typed line, and what to tell the player. */
export interface Reply {
  readonly game: GameState;
  readonly message: string;
}

function play(before: GameState, actions: readonly Action[]): Reply {
  const game = actions.reduce(applyAction, before);
  return { game, message: news(before, game) };
}

function playFrom(game: GameState, source: Source): Reply {
  const choices = destinations(game, source).map((to) => formatActions([moveToFoundation(source, to)]));
  if (choices.length > 1) return { game, message: `That card fits two piles. Type ${choices.join(' or ')}.` };
  const tap = tapAction(game, source);
  return tap.ok ? play(game, [tap.action]) : refuse(tap.message);
}

function advise(game: GameState): string {
  const advice = hint(playerView(game));
  if (!advice) return 'The game is over.';
  return `${formatActions([advice.action])}: ${advice.message} Chance of winning: ${Math.floor(advice.winChance * 100)}%.`;
}

/** Carries out a line that the player typed. A line that cannot be carried out throws, and changes nothing. */
export function respond(game: GameState, line: string): Reply {
  const word = line.toLowerCase();
  const is = (command: string): boolean => word === command || word === command[0];
  if (word === '' || is('deal')) return play(game, [deal()]);
  if (word === '?' || word === 'help') return { game, message: KEYS };
  if (word === 'restart') return { game: restart(game), message: 'Restarted.' };
  if (is('hint')) return { game, message: advise(game) };
  if (is('undo'))
    return { game: undo(game), message: canUndo(game) ? 'Undone.' : 'There is nothing to undo.' };
  if (is('redo'))
    return { game: redo(game), message: canRedo(game) ? 'Redone.' : 'There is nothing to redo.' };
  if (is('finish'))
    return play(game, finishingActions(game) ?? refuse('First empty the stock and the waste.'));
  if (is('waste')) return playFrom(game, 'waste');
  const reserve = /^r?(1[0-6]|[1-9])$/.exec(word);
  return reserve
    ? playFrom(game, `reserve-${Number(reserve[1]) - 1}` as Source)
    : play(game, parseActions(line));
}
