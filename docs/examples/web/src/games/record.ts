// The player's record of wins and streaks. A game's result is stored in its entry when the game ends, and is never
// removed.
import { type GameState, gameStatus, parseShareCode, saveGame } from 'royal-rendezvous';
import type { Entry } from './list';

/** At the start of a game, the reserves and the stock together hold this many cards. */
const DEALT_CARDS = 92;

const isAtDeal = ({ stock, reserves }: GameState): boolean => stock.length + reserves.length === DEALT_CARDS;
const isCounted = ({ ending, isOwn }: Entry): boolean => Boolean(ending) && isOwn !== false;
/** The key under which a game counts in the record. All the tries of one game have the same key. */
const recordKeyOf = ({ id, firstTry, ending }: Entry): string => ending?.mends ?? firstTry ?? id;

/**
 * Whether the player has played this game from its start. For an older shared game, that is worked out from its link.
 */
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

/**
 * Updates an entry after a move, and adds its result if the game has ended. Each deal counts once, but a win replaces a
 * loss.
 */
export function withResult(entry: Entry, before: GameState, game: GameState, all: readonly Entry[]): Entry {
  if (isCounted(entry)) return entry;
  const played = { ...entry, isOwn: isOwn(entry) || isAtDeal(before), ending: undefined };
  if (!played.isOwn || gameStatus(game) === 'playing') return played;
  const [deal, isWin] = [dealOf(saveGame(game)), gameStatus(game) === 'won'];
  const earlier = all.filter((each) => isCounted(each) && dealOf(each.save) === deal);
  if (earlier.some(({ ending }) => ending?.isWin || !isWin)) return played;
  return { ...played, ending: { isWin, time: Date.now(), mends: earlier.map(recordKeyOf)[0] } };
}

export function recordOf(
  entries: readonly Entry[],
): Record<'games' | 'wins' | 'streak' | 'bestStreak', number> {
  const isWon = new Map<string, boolean>();
  for (const entry of entries
    .filter(isCounted)
    .sort((a, b) => Number(a.ending?.time) - Number(b.ending?.time))) {
    // Add the variant to the key, because the first release's games share a key even if their rules differ.
    const key = `${recordKeyOf(entry)} ${dealOf(entry.save)}`;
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
