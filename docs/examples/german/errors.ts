// Every refusal and error in German, from its `details` alone. The compiler checks that no reason is missing, and that
// each uses only its own fields.
import type { Details } from 'royal-rendezvous';
import { card, cards, pile, rank, SUITS } from './names.js';

type Reason = Details['reason'];

const WORDS: { [Each in Reason]: (details: Details<Each>) => string } = {
  'malformed-action': () => 'Das ist kein Zug',
  'no-such-pile': (d) => `Den Stapel ${d.pile ? pile(d.pile) : d.input} gibt es nicht`,
  'not-a-foundation': (d) => `Auf ${pile(d.pile)} wird nichts gelegt`,
  'not-a-source': (d) => `Von ${pile(d.pile)} wird nichts genommen`,
  'game-won': () => 'Das Spiel ist schon gewonnen',
  'game-lost': () => 'Das Spiel ist schon verloren',
  'empty-stock': (d) => `${pile(d.pile)} ist leer`,
  'empty-source': (d) => `${pile(d.pile)} ist leer`,
  'wrong-suit': (d) => `${pile(d.pile)} nimmt nur ${SUITS[d.suit]}, nicht ${card(d.card)}`,
  'pile-complete': (d) => `${pile(d.pile)} ist voll`,
  'wrong-rank': (d) => `${pile(d.pile)} braucht ${card(d.needed)}, nicht ${card(d.card)}`,
  'king-too-early': (d) => `${pile(d.pile)} wartet auf ${card(d.needed)} auf ${pile(d.waitsFor)}`,
  'no-destination': (d) => `${card(d.card)} passt noch nirgends`,

  'unreadable-move': (d) => `${d.input} ist kein Zug`,
  'card-not-available': (d) => `${card(d.card)} liegt nicht frei`,
  'ambiguous-move': (d) => `${card(d.card)} passt auf zwei Stapel`,
  'ambiguous-rank': (d) => `Gemeint sein kann ${cards(d.cards)}`,
  'ambiguous-reserve': (d) => `${d.input} kann ${pile(d.pile)} oder ${pile(d.otherPile)} sein`,
  'reserve-or-rank': (d) => `${d.input} kann ${pile(d.pile)} oder der Wert ${rank(d.rank)} sein`,
  'rank-not-available': (d) => `Keine Karte mit dem Wert ${rank(d.rank)} liegt frei`,
  'card-not-on-top': (d) => `${card(d.card)} liegt nirgends oben`,
  'two-readings': (d) => `${d.input} kann mehrere Züge meinen`,
  'no-answer': () => 'Die Antwort nennt keinen Zug',
  'two-answers': () => 'Die Antwort nennt mehrere Züge',
  'no-such-choice': (d) => `Zur Wahl stehen ${d.least} bis ${d.most}, nicht ${d.input}`,
  'unfinished-action': () => 'Der letzte Zug ist noch nicht ganz angekommen',
  'unpaired-deal': (d) => `Spiel ${d.input} haben nicht beide einmal gespielt`,
  'no-deal-found': (d) => `Unter ${d.most} Spielen ist kein solches`,
  'needs-async': () => 'Dieser Spieler braucht runArenaAsync',
  'needs-reset': () => 'Erst muss ein Spiel beginnen',
  'masked-action': (d) => `Zug ${d.input} ist gesperrt`,

  'seed-type': (d) => `${d.input} ist weder Zahl noch Text`,
  'seed-imprecise': (d) => `${d.input} hat Stellen verloren`,
  'seed-empty': () => 'Die Spielnummer fehlt',
  'seed-negative': (d) => `${d.input} ist negativ`,
  'seed-exponent': (d) => `${d.input} hat einen Exponenten`,
  'seed-decimal': (d) => `${d.input} ist nicht ganz`,
  'seed-grouping': (d) => `${d.input} ist ungleich gruppiert`,
  'seed-not-digits': (d) => `${d.input} besteht nicht aus Ziffern`,
  'seed-too-long': (d) => `Mehr als ${d.most} Ziffern gehen nicht`,
  'seed-past-ms': (d) => `ms-Spiele enden bei ${d.most}`,

  'wrong-type': (d) => `${d.input} taugt nicht für ${d.field}`,
  'out-of-range': (d) =>
    `${d.field} muss eine ganze Zahl von ${d.least} bis ${d.most} sein, nicht ${d.input}`,
  'text-too-long': (d) => `Der Text hat über ${d.most} Zeichen`,
  'list-too-long': (d) => `${d.field} hat über ${d.most} Einträge`,
  'buffer-too-small': (d) => `Der Puffer braucht ${d.least} Plätze`,
  'two-origins': () => 'Nur eine Ausgangslage geht',
  'unknown-rules': (d) => `Die Regeln ${d.input} gibt es nicht`,
  'unreadable-card': (d) => `Karte ${d.number} in ${d.field}, ${d.input}, ist unlesbar`,
  'unreadable-rank': (d) => `Karte ${d.number} in ${d.field} hat den Wert ${d.input}`,
  'unreadable-suit': (d) => `Karte ${d.number} in ${d.field} hat die Farbe ${d.input}`,
  'unknown-option': (d) => `Die Option ${d.input} gibt es nicht, nur ${d.known.join(', ')}`,
  'two-codes': () => 'Der Text enthält mehrere Codes',
  'save-cut-short': () => 'Der Spielstand ist abgeschnitten',
  'unreadable-action': (d) => `Zug ${d.number}, ${d.input}, ist unlesbar`,

  'wrong-deck': (d) =>
    `Das sind keine zwei Spiele. Zu wenig: ${cards(d.missing)}. Zu viel: ${cards(d.surplus)}`,
  'reserve-count': (d) =>
    `Es müssen ${[...new Set([d.least, d.most])].join(' bis ')} Reserven sein, nicht ${d.input}`,
  'stock-count': (d) => `Im Talon liegen ${d.most} Karten, nicht ${d.input}`,
  'unfilled-reserve': (d) => `${pile(d.pile)} wäre aufgefüllt worden`,
  'foundation-order': (d) => `Auf ${pile(d.pile)} gehört ${cards(d.sequence)}`,
  'opened-too-early': (d) => `${pile(d.pile)} öffnet erst nach ${pile(d.waitsFor)}`,
  'unknown-foundation': (d) => `Unter ${d.rules} gibt es ${d.input} nicht`,

  'needs-state': () => 'Hier fehlt der Talon',
  'needs-view': () => 'Hier darf der Talon nicht sichtbar sein',
  'damaged-field': (d) => `Das Feld ${d.field} ist beschädigt`,
  'damaged-log': () => 'Der Verlauf ist beschädigt',
  'inconsistent-field': (d) => `Das Feld ${d.field} passt nicht zum Rest`,
  'impossible-table': () => 'Diese Lage ist unmöglich',
  'event-misfit': (d) => `Ereignis ${d.number} passt nicht`,
  'event-out-of-order': (d) => `Ereignis ${d.number} ist nicht an der Reihe`,

  'save-empty': () => 'Der Spielstand ist leer',
  'save-not-json': () => 'Der Spielstand ist kein JSON',
  'not-a-save': () => 'Das ist kein Spielstand',
  'missing-field': (d) => `Das Feld ${d.field} fehlt`,
  'bad-version': (d) => `Version ${d.input} gibt es nicht`,
  'newer-version': (d) => `Version ${d.input} ist zu neu`,
  'bad-start': () => 'Die Ausgangslage stimmt nicht',
  'bad-notation': (d) => `Das Feld ${d.field} ist unlesbar`,
  'bad-action': (d) => `Zug ${d.number} geht nicht`,
  'code-damaged': () => 'Der Code ist beschädigt',

  'damaged-result': (d) => `In Ergebnis ${d.number} ist ${d.field} beschädigt`,
  'results-differ': (d) => `In Ergebnis ${d.number} weicht ${d.field} ab`,
  'results-overlap': (d) => `Spiel ${d.input} kommt doppelt vor`,
};

function sentence<Each extends Reason>(details: Details<Each>): string {
  // A server with a later release may send a reason that is not here.
  return WORDS[details.reason]?.(details) ?? 'Das geht nicht';
}

/** The sentence for a refusal or an error, and then that for its cause, if it has one. */
export function errorInGerman(details: Details): string {
  return `${sentence(details)}.${'cause' in details ? ` ${errorInGerman(details.cause.details)}` : ''}`;
}
