import * as deck from '@letele/playing-cards';
import { memo, type ReactElement } from 'react';
import type { Face } from 'royal-rendezvous';

// The selector keeps phones from drawing a suit as an emoji.
const SYMBOLS = { clubs: '♣\ufe0e', spades: '♠\ufe0e', hearts: '♥\ufe0e', diamonds: '♦\ufe0e' };
const LETTERS: Record<number, string> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };
const rankText = (rank: number): string => LETTERS[rank] ?? String(rank);

export function shortName({ rank, suit }: Face): string {
  return rankText(rank) + SYMBOLS[suit];
}

export const CardFace = memo(({ face }: { face: Face }): ReactElement => {
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every face is needed
  const Picture = deck[face.suit[0].toUpperCase() + rankText(face.rank).toLowerCase()];
  return (
    <>
      <Picture />
      <b className={`index ${face.suit}`}>
        {rankText(face.rank)}
        <span>{SYMBOLS[face.suit]}</span>
      </b>
    </>
  );
});
