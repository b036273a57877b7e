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

/** The deck's own Ace of spades carries its maker's web address. */
function AceOfSpades(): ReactElement {
  return (
    <svg viewBox="0 0 240 336" aria-hidden="true">
      <rect width="240" height="336" rx="12" fill="#fff" stroke="#000" />
      <text x="10" y="58" fontSize="54">
        A
      </text>
      <text x="120" y="235" fontSize="190" textAnchor="middle">
        {SYMBOLS.spades}
      </text>
    </svg>
  );
}

export const CardFace = memo(({ face }: { face: Face }): ReactElement => {
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every face is needed
  const Picture = deck[face.suit[0].toUpperCase() + rankText(face.rank).toLowerCase()];
  return (
    <>
      {face.rank === 1 && face.suit === 'spades' ? <AceOfSpades /> : <Picture />}
      <b className={`index ${face.suit}`}>
        {rankText(face.rank)}
        <span>{SYMBOLS[face.suit]}</span>
      </b>
    </>
  );
});
