import type { ReactElement } from 'react';
import { describeRules, type GameState } from 'royal-rendezvous';

export function Help({ game }: { game: GameState }): ReactElement {
  return (
    <>
      <p>
        The top two rows are the foundations, each with its kind and the card that it needs. Below them are
        the reserves, and then the stock and the waste. A gold edge marks a card that can be played: tap it,
        or drag it to a foundation.
      </p>
      {describeRules(game).explanation.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p>
        A card goes up by itself when that cannot cost you the game. Undo takes it back together with your
        move. The menu has a switch for this.
      </p>
      <p>
        Keys: the arrows and Enter on the table, D to deal, U or Ctrl+Z to undo, R or Ctrl+Shift+Z to redo,
        and H for a hint.
      </p>
      {game.seed && <p>{`This is deal ${game.seed}.`}</p>}
    </>
  );
}
