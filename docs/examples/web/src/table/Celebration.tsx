import type { CSSProperties, ReactElement } from 'react';
import { seededRandom } from 'royal-rendezvous';

const random = seededRandom('confetti');
const CONFETTI = Array.from({ length: 40 }, (_, id) => ({
  id,
  sign: `${'♥♦♣♠'[id % 4]}\ufe0e`,
  style: { '--across': random(), '--wait': random() } as CSSProperties,
}));

/** It fills the rows that the reserves have left. The confetti falls only where motion is welcome. */
export function Celebration(): ReactElement {
  return (
    <div className="celebration" aria-hidden="true">
      <p>♚ You won ♛</p>
      {CONFETTI.map(({ id, sign, style }) => (
        <i key={id} style={style}>
          {sign}
        </i>
      ))}
    </div>
  );
}
