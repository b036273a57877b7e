// A whole game by the oracle's rules, on plain lists of card codes such as 'QH'. It shares no code with the engine.
import { code, EVERY_ACTION, FOUNDATIONS, KING_WAITS, SOURCES, sequence } from './oracle.js';

/** The piles of an engine's game, in the oracle's form. */
export const pilesOf = ({ stock, waste, reserves, foundations }) => ({
  stock: stock.map(code),
  waste: waste.map(code),
  reserves: reserves.map((card) => card && code(card)),
  foundations: Object.fromEntries(FOUNDATIONS.map((id) => [id, foundations[id].map(code)])),
});

const startHeight = (id) => (id.startsWith('king') ? 0 : 1);
const reserveIndex = (pile) => Number(pile.replace('reserve-', ''));

/** The 92 cards that do not start on the foundations. */
export const SHUFFLED_CARDS = FOUNDATIONS.flatMap((id) => sequence('standard', id).slice(startHeight(id)));

export const firstPiles = (rules, cards, reserveCount) => ({
  stock: cards.slice(reserveCount).reverse(),
  waste: [],
  reserves: cards.slice(0, reserveCount),
  foundations: Object.fromEntries(
    FOUNDATIONS.map((id) => [id, sequence(rules, id).slice(0, startHeight(id))]),
  ),
});

export class OracleGame {
  /** Undo is the simplest there is: a copy of the table before every action, and whether that was automatic. */
  constructor(rules, piles) {
    Object.assign(this, { rules, piles, earlier: [], undone: [] });
  }

  legalActions() {
    const { rules, piles } = this;
    const needs = (id) => sequence(rules, id)[piles.foundations[id].length];
    const isShut = (id) =>
      KING_WAITS.includes(rules) && id.startsWith('king') && needs(id.replace('king', 'odd'));
    const takes = Object.fromEntries(FOUNDATIONS.map((id) => [id, !isShut(id) && needs(id)]));
    const offers = Object.fromEntries(SOURCES.map((source) => [source, this.cardAt(source)]));
    return EVERY_ACTION.filter(({ type, from, to }) =>
      type === 'deal' ? piles.stock.length > 0 : takes[to] && takes[to] === offers[from],
    );
  }

  cardAt(source) {
    return source === 'waste' ? this.piles.waste.at(-1) : this.piles.reserves[reserveIndex(source)];
  }

  /** The traditional tip, which wins most games: a reserve is played only to save a low card from the waste. */
  sensibleAction() {
    const [first, second = first] = this.legalActions();
    const isLow = '234567'.includes(this.cardAt('waste')?.[0]);
    return first?.type === 'deal' && (isLow || second.from === 'waste') ? second : first;
  }

  status() {
    if (this.piles.stock.length > 0 || this.legalActions().length > 0) return 'playing';
    return Object.values(this.piles.foundations).flat().length === 104 ? 'won' : 'lost';
  }

  play({ type, from, to, automatic }) {
    const piles = JSON.parse(JSON.stringify(this.piles));
    if (type === 'deal') piles.waste.push(piles.stock.pop());
    else piles.foundations[to].push(this.cardAt(from));
    if (from === 'waste') piles.waste.pop();
    else if (from) piles.reserves[reserveIndex(from)] = piles.waste.pop() ?? piles.stock.pop() ?? null;
    this.earlier.push({ piles: this.piles, automatic });
    this.piles = piles;
    this.undone = [];
  }

  /** Goes one action from one list of tables to the other, and says whether that action was automatic. */
  travel(from, to) {
    const { piles, automatic } = from.pop();
    to.push({ piles: this.piles, automatic });
    this.piles = piles;
    return automatic;
  }

  undo() {
    while (this.earlier.length > 0 && this.travel(this.earlier, this.undone));
  }

  redo() {
    if (this.undone.length > 0) this.travel(this.undone, this.earlier);
    while (this.undone.at(-1)?.automatic) this.travel(this.undone, this.earlier);
  }

  goToStep(step) {
    while (this.earlier.length > step) this.travel(this.earlier, this.undone);
    while (this.earlier.length < step && this.undone.length > 0) this.travel(this.undone, this.earlier);
  }

  forgetTurns() {
    for (const entry of [...this.earlier, ...this.undone]) entry.automatic = false;
  }

  restart() {
    this.piles = this.earlier[0]?.piles ?? this.piles;
    this.earlier = [];
    this.undone = [];
  }
}
