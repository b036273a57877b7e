import { fail } from '../base/errors.js';
import type { Face } from '../base/names.js';
import { CARDS, type Card, FACES, faceCode, faceIndex } from './card.js';

/** Counts how often each face occurs. The result is indexed like `FACES`. */
function countFaces(faces: readonly Face[]): number[] {
  const counts = FACES.map(() => 0);
  for (const face of faces) counts[faceIndex(face)]++;
  return counts;
}

/** Throws unless the list has exactly two of every face. The error lists the missing cards and the surplus cards. */
export function checkTwoDecks(faces: readonly Face[]): void {
  const counts = countFaces(faces);
  if (counts.every((count) => count === 2)) return;

  const repeated = (times: (count: number) => number): Face[] =>
    FACES.flatMap((face, index) => Array(Math.max(0, times(counts[index]))).fill(face));
  const missing = repeated((count) => 2 - count);
  const surplus = repeated((count) => count - 2);
  const list = (label: string, cards: Face[]): string =>
    cards.length > 0 ? ` ${label}: ${cards.map(faceCode).join(' ')}.` : '';
  const message = `The cards do not make up two decks.${list('Missing', missing)}${list('Surplus', surplus)}`;
  fail('wrong-deck', message, { missing, surplus });
}

/**
 * Returns a function that gives ids to cards. That function takes a face (a rank and a suit) and returns a card. For
 * example, the first 7 of hearts gets the id `7H-1`, and the second gets `7H-2`. For a face in `alreadyIssued`, the
 * first id is already taken.
 */
export function cardIssuer(alreadyIssued: readonly Face[] = []): (face: Face) => Card {
  const issued = new Set(alreadyIssued.map(faceIndex));
  return (face) => {
    const index = faceIndex(face);
    const card = CARDS[issued.has(index) ? index + FACES.length : index];
    issued.add(index);
    return card;
  };
}

/** The cards that remain when these faces are removed from two full decks, sorted by suit and rank. */
export function cardsBesides(faces: readonly Face[]): Card[] {
  const counts = countFaces(faces);
  return counts.flatMap((count, index) => [CARDS[index], CARDS[index + FACES.length]].slice(count));
}
