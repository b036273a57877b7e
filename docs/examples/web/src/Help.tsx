import type { ReactElement } from 'react';
import { describeRules, type GameState, progress } from 'royal-rendezvous';
import { shortName } from './CardFace';
import { begin } from './session';
import type { Entry } from './storage';
import { nameEntry } from './words';

/** What the panel keeps folded away: the whole waste, the earlier games and the rules. */
export function Help({ game, shelf }: { game: GameState; shelf: readonly Entry[] }): ReactElement {
  return (
    <>
      <details>
        <summary>The whole waste</summary>
        <p>
          {game.waste.length > 0
            ? `Top first: ${game.waste.map(shortName).reverse().join(' ')}`
            : 'It is empty.'}
        </p>
      </details>
      <details>
        <summary>Earlier games ({shelf.length})</summary>
        {shelf.map((entry, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two games can have the same name
          <button key={at} type="button" onClick={() => begin(entry)}>
            {nameEntry(entry)}, move {progress(entry.game).steps}
          </button>
        ))}
      </details>
      <details>
        <summary>How to play</summary>
        <p>
          The top two rows are the foundations, each labelled with its kind and the card that it needs next.
          The numbered cards below are the reserves. At the bottom are the face-down stock and the waste. Tap
          the stock to deal. A gold underline marks a card that can be played: tap it, or drag it to a
          foundation.
        </p>
        {describeRules(game).explanation.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <p>
          Keys: arrows and Enter on the table, D to deal, U to undo, R to redo, H for a hint, F to finish.
        </p>
      </details>
    </>
  );
}
