import { fail } from '../errors.js';
import { CARDS, type Card, FACES, type Face, faceIndex } from './card.js';
import { formatCards } from './card-text.js';

/** Refuses anything but two of every face, and names what is missing and what is surplus. */
export function checkTwoDecks(faces: readonly Face[]): void {
  const counts = FACES.map(() => 0);
  for (const face of faces) counts[faceIndex(face)]++;
  if (counts.every((count) => count === 2)) return;

  const list = (label: string, sign: number): string => {
    const cards = FACES.flatMap((face, index) => Array(Math.max(0, sign * (counts[index] - 2))).fill(face));
    return cards.length > 0 ? ` ${label}: ${formatCards(cards)}.` : '';
  };
  fail('wrong-deck', `The cards do not make up two decks.${list('Missing', -1)}${list('Surplus', 1)}`);
}

/** Returns a function that hands out copy 1 of a face when first asked, and copy 2 after that. */
export function cardIssuer(alreadyIssued: readonly Face[] = []): (face: Face) => Card {
  const issued = new Set(alreadyIssued.map(faceIndex));
  return (face) => {
    const index = faceIndex(face);
    const card = CARDS[issued.has(index) ? index + FACES.length : index];
    issued.add(index);
    return card;
  };
}
