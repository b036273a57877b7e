import * as deck from '@letele/playing-cards';
import { memo, type ReactElement } from 'react';
import { cardParts, type Face } from 'royal-rendezvous';
import { AS_TEXT } from '../words';

const JACK = 11;

/** Our own Ace of spades. The one in the card library has its maker's web address printed on it. */
function AceOfSpades(): ReactElement {
  return (
    <svg viewBox="0 0 240 336" aria-hidden="true">
      <rect width="240" height="336" rx="12" fill="#fff" stroke="#000" />
      <text x="10" y="58" fontSize="54">
        A
      </text>
      <text x="120" y="235" fontSize="190" textAnchor="middle">
        ♠{AS_TEXT}
      </text>
    </svg>
  );
}

export const CardFace = memo(({ face }: { face: Face }): ReactElement => {
  const { rank, suit, color } = cardParts(face);
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every face is needed
  const Picture = deck[face.suit[0].toUpperCase() + rank.toLowerCase()];
  return (
    <>
      {face.rank === 1 && face.suit === 'spades' ? <AceOfSpades /> : <Picture />}
      <b className={`index ${color}`}>
        {rank}
        <span>{suit + AS_TEXT}</span>
      </b>
      {face.rank < JACK && <b className={`pip ${color}`}>{suit + AS_TEXT}</b>}
    </>
  );
});
