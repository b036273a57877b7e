import type { ReactElement } from 'react';
import { canRedo, canUndo, type GameState, gameStatus } from 'royal-rendezvous';
import { hasEnding } from '../games/list';
import { redo, restart } from '../games/moves';
import { attend, type Session, tell } from '../games/session';
import { linkTo } from '../games/switching';
import { startTour } from '../panel/tour';
import { REVIEW, useWayBack } from '../panel/useStanding';
import { shortName } from '../table/CardFace';

export type DialogName = 'New game' | 'Menu' | 'Record and earlier games' | 'How to play';

async function share(game: GameState): Promise<void> {
  const link = linkTo(game);
  attend({ on: 'note', text: 'Copy this link. It shows your moves, and gives the stock away.', link });
  // Where the browser refuses, the link is there to copy by hand.
  await navigator.clipboard?.writeText(link).catch(() => {});
}

export function Menu({
  session,
  open,
}: {
  session: Session;
  open: (name: DialogName | null) => void;
}): ReactElement {
  const { game } = session;
  const isPlaying = gameStatus(game) === 'playing';
  const showWaste = (): void =>
    tell(`The waste, top first: ${game.waste.map(shortName).reverse().join(' ')}`);
  const items = [
    canRedo(game) && { label: 'Redo', run: redo },
    canUndo(game) && { label: 'Restart', run: restart },
    isPlaying && { label: 'Chances', run: () => attend({ on: 'chances' }) },
    isPlaying && { label: 'Can I still win?', run: () => attend({ on: 'verdict' }) },
    game.waste.length > 0 && { label: 'The whole waste', run: showWaste },
    hasEnding(game) && REVIEW,
    { label: 'Share', run: () => share(game) },
    useWayBack(session),
    { label: 'Record and earlier games', run: () => open('Record and earlier games') },
    { label: 'How to play', run: () => open('How to play') },
    isPlaying && { label: 'Take the tour', run: startTour },
  ].flatMap((item) => item || []);
  return (
    <div className="menu">
      {items.map(({ label, run }) => (
        <button
          key={label}
          type="button"
          onClick={() => {
            open(null);
            run();
          }}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
