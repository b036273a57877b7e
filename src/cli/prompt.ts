import { hint } from '../bots.js';
import { percent } from '../coach/chance.js';
import {
  type Action,
  applyAction,
  canRedo,
  canUndo,
  deal,
  finishingActions,
  formatActions,
  type GameState,
  goToStep,
  parseActions,
  parseMove,
  playerView,
  playTurn,
  redo,
  undo,
} from '../index.js';
import { failUsage } from './exit.js';
import { describeChange } from './watch.js';

export const KEYS = `Enter or d: deal    w: play the waste    1 to 16: play a reserve
5h, or 5 of hearts to odd: play that card    r3oH: reserve 3 to odd hearts
a: make the safe plays    f: finish    h: hint
u: undo    r: redo    restart    save FILE    q: quit`;

/** The result of a typed line: the new game, and a message for the player. */
interface Reply {
  readonly game: GameState;
  readonly message: string;
}

function replyTo(before: GameState, game: GameState): Reply {
  return { game, message: describeChange(before, game) };
}

function play(game: GameState, actions: readonly Action[]): Reply {
  return replyTo(game, actions.reduce(applyAction, game));
}

/** Plays a typed line, which is either one move in ordinary words or several moves in the move notation. */
function playTyped(game: GameState, line: string): Reply {
  const move = parseMove(game, line);
  if (move.ok) return play(game, [move.action]);
  if (move.choices.length > 0)
    return {
      game,
      message: `${move.message} Type ${move.choices.map((each) => formatActions([each])).join(' or ')}.`,
    };
  const isList =
    move.code === 'unreadable-move' &&
    /^\W*(\d+\W+)?(d|(w|r\d+)[soek]\S)[^\p{L}\p{N}]+\w/iu.test(line.replace(/\{.*?\}/g, ''));
  return isList ? play(game, parseActions(line)) : failUsage(move.message);
}

function advise(game: GameState): string {
  const advice = hint(playerView(game));
  if (!advice) return 'The game is over.';
  return `${formatActions([advice.action])}: ${advice.message} Chance of winning: ${percent(advice.winChance)}.`;
}

/** Executes one line that the player typed. Throws if the line is not a valid command or move. */
export function respond(game: GameState, line: string): Reply {
  const word = line.toLowerCase();
  const is = (command: string): boolean => word === command || word === command[0];
  if (word === '') return play(game, [deal()]);
  if (word === '?' || word === 'help') return { game, message: KEYS };
  if (word === 'restart')
    return { game: goToStep(game, 0), message: 'Restarted. Type r to redo your moves.' };
  if (is('hint')) return { game, message: advise(game) };
  if (is('undo'))
    return { game: undo(game), message: canUndo(game) ? 'Undone.' : 'There is nothing to undo.' };
  if (is('redo'))
    return { game: redo(game), message: canRedo(game) ? 'Redone.' : 'There is nothing to redo.' };
  if (is('finish') && !finishingActions(game)) failUsage('The safe plays do not win the game yet.');
  if (is('auto') || is('finish')) {
    const after = playTurn(game);
    return after === game ? { game, message: 'No play is sure to be safe now.' } : replyTo(game, after);
  }
  return playTyped(game, line);
}
