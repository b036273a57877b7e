// The record only grows. A result is judged once, as its game ends, and stays with its entry.
import { type GameState, gameStatus, parseShareCode, saveGame } from 'royal-rendezvous';
import type { Entry } from './list';

/** The cards that a deal shares out between the reserves and the stock. */
const DEALT_CARDS = 92;

const isAtDeal = ({ stock, reserves }: GameState): boolean => stock.length + reserves.length === DEALT_CARDS;
const isCounted = ({ ending, isOwn }: Entry): boolean => Boolean(ending) && isOwn !== false;
/** All the tries at a game have one place in the record. */
const placeOf = ({ id, firstTry, ending }: Entry): string => ending?.mends ?? firstTry ?? id;

/** Whether the player has played the game from its start. Where an entry does not say, its link does. */
function isOwn({ origin, isOwn }: Entry): boolean {
  if (origin.kind !== 'Link') return true;
  try {
    return isOwn ?? isAtDeal(parseShareCode(origin.code));
  } catch {
    return false;
  }
}

function dealOf(save: string): string {
  try {
    const { rules, reserveCount, seed, cards } = JSON.parse(save);
    return [rules, reserveCount, seed, cards].join();
  } catch {
    return '';
  }
}

/** An entry after a move of the player's. A deal that has a result adds no second game, though a win mends a loss. */
export function withResult(entry: Entry, before: GameState, game: GameState, all: readonly Entry[]): Entry {
  if (isCounted(entry)) return entry;
  const played = { ...entry, isOwn: isOwn(entry) || isAtDeal(before), ending: undefined };
  if (!played.isOwn || gameStatus(game) === 'playing') return played;
  const [deal, isWin] = [dealOf(saveGame(game)), gameStatus(game) === 'won'];
  const earlier = all.filter((each) => isCounted(each) && dealOf(each.save) === deal);
  if (earlier.some(({ ending }) => ending?.isWin || !isWin)) return played;
  return { ...played, ending: { isWin, time: Date.now(), mends: earlier.map(placeOf)[0] } };
}

export function recordOf(
  entries: readonly Entry[],
): Record<'games' | 'wins' | 'streak' | 'bestStreak', number> {
  const isWon = new Map<string, boolean>();
  for (const entry of entries
    .filter(isCounted)
    .sort((a, b) => Number(a.ending?.time) - Number(b.ending?.time))) {
    // Games from the first store share a place if they have the same deal number, even under other rules.
    const key = `${placeOf(entry)} ${dealOf(entry.save)}`;
    isWon.set(key, Boolean(entry.ending?.isWin || isWon.get(key)));
  }

  let [wins, streak, bestStreak] = [0, 0, 0];
  for (const isWin of isWon.values()) {
    wins += Number(isWin);
    streak = isWin ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { games: isWon.size, wins, streak, bestStreak };
}
