// The rules as the tests know them. Nothing here is read from the engine.
export const SUITS = ['clubs', 'spades', 'hearts', 'diamonds'];
const KINDS = ['straight', 'odd', 'even', 'king'];

export const SEQUENCES = {
  standard: { straight: 'A23456789TJQ', odd: 'A3579JK', even: '2468TQ', king: 'K' },
  strict: { straight: 'A23456789TJQ', odd: 'A3579JK', even: '2468TQ', king: 'K' },
  classic: { straight: 'A23456789TJQK', odd: 'A3579JK', even: '2468TQ', king: '' },
  pysol: { straight: 'A23456789TJQK', odd: 'A3579J', even: '2468TQ', king: 'K' },
};
/** The rule sets whose king piles stay shut until the odd pile of their suit is complete. */
export const KING_WAITS = ['strict'];
export const RULE_SETS = Object.keys(SEQUENCES);

export const SOURCES = ['waste', ...Array.from({ length: 16 }, (_, index) => `reserve-${index}`)];
export const FOUNDATIONS = SUITS.flatMap((suit) => KINDS.map((kind) => `${kind}-${suit}`));
export const EVERY_ACTION = [
  { type: 'deal' },
  ...SOURCES.flatMap((from) => FOUNDATIONS.map((to) => ({ type: 'moveToFoundation', from, to }))),
];

export const code = (card) => (card ? ' A23456789TJQK'[card.rank] + card.suit[0].toUpperCase() : '--');
export const codes = (cards) => cards.map(code).join(' ');

export function sequence(rules, id) {
  const [kind, suit] = id.split('-');
  return [...SEQUENCES[rules][kind]].map((rank) => rank + suit[0].toUpperCase());
}

export function isLegal(game, { type, from, to }) {
  if (type === 'deal') return game.stock.length > 0;
  const card = from === 'waste' ? game.waste.at(-1) : game.reserves[Number(from.slice(8))];
  if (!card || code(card) !== sequence(game.rules, to)[game.foundations[to].length]) return false;
  const odd = `odd-${card.suit}`;
  const isShut =
    KING_WAITS.includes(game.rules) && game.foundations[odd].length < sequence(game.rules, odd).length;
  return !(to.startsWith('king') && isShut);
}

export const ALL_IDS = [...'CSHD']
  .flatMap((suit) => [...'A23456789TJQK'].flatMap((rank) => [`${rank}${suit}-1`, `${rank}${suit}-2`]))
  .sort();

export const allCards = (game) => [
  ...game.stock,
  ...game.waste,
  ...game.reserves.filter(Boolean),
  ...Object.values(game.foundations).flat(),
];
