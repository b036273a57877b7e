import type { CSSProperties, ReactElement } from 'react';
import { seededRandom } from 'royal-rendezvous';
import { AS_TEXT } from '../words';

const random = seededRandom('confetti');
const CONFETTI = Array.from({ length: 40 }, (_, id) => ({
  id,
  sign: '♥♦♣♠'[id % 4] + AS_TEXT,
  style: { '--across': random(), '--wait': random() } as CSSProperties,
}));

/** The banner for a won or lost game. The confetti is not animated if the user prefers reduced motion. */
export function Ending({ isWin }: { isWin: boolean }): ReactElement {
  return (
    <div className="ending" aria-hidden="true">
      <p>{isWin ? '♚ Won ♛' : 'No move is left'}</p>
      {isWin &&
        CONFETTI.map(({ id, sign, style }) => (
          <i key={id} style={style}>
            {sign}
          </i>
        ))}
    </div>
  );
}
