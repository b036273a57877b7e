// A plain depth-first search of the real game with a transposition table. It shares no code with the solver.
import { code, FOUNDATIONS, KING_WAITS, sequence } from './oracle.js';

/** Returns the verdict, or 'unknown' once `giveUp(nodes)` says so. Any number of reserves will do. */
export function bruteForce(game, giveUp = () => false) {
  const piles = FOUNDATIONS.map((id) => sequence(game.rules, id));
  const heights = FOUNDATIONS.map((id) => game.foundations[id].length);
  const stock = game.stock.map(code);
  const waste = game.waste.map(code);
  const reserves = game.reserves.map((card) => card && code(card));
  const seen = new Set();
  const firstPile = (card) => 'CSHD'.indexOf(card[1]) * 4;
  const isShut = (pile) =>
    KING_WAITS.includes(game.rules) && pile % 4 === 3 && heights[pile - 2] < piles[pile - 2].length;

  function play(source, pile) {
    const card = reserves[source];
    const from = waste.length > 0 ? waste : stock;
    const taken = from.pop();
    if (source >= 0) reserves[source] = taken;
    heights[pile]++;
    const won = visit();
    heights[pile]--;
    if (source >= 0) reserves[source] = card;
    if (taken) from.push(taken);
    return won;
  }

  function visit() {
    if (!reserves.some(Boolean)) return true;
    // The reserves follow from the rest.
    const key = `${stock.length} ${waste.join('')} ${String.fromCharCode(...heights)}`;
    if (seen.has(key)) return false;
    seen.add(key);
    if (giveUp(seen.size)) throw seen;

    for (let source = -1; source < reserves.length; source++) {
      const card = source < 0 ? waste.at(-1) : reserves[source];
      if (!card) continue;
      for (let pile = firstPile(card) + 3; pile >= firstPile(card); pile--) {
        if (piles[pile][heights[pile]] === card && !isShut(pile) && play(source, pile)) return true;
      }
    }
    if (stock.length === 0) return false;
    waste.push(stock.pop());
    const won = visit();
    stock.push(waste.pop());
    return won;
  }

  try {
    return visit() ? 'winnable' : 'unwinnable';
  } catch (error) {
    if (error !== seen) throw error;
    return 'unknown';
  }
}
