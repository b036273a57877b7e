import type { ReactElement } from 'react';
import { canRedo, canRestart, gameStatus } from 'royal-rendezvous';
import { hasEnding } from '../games/list';
import { OfferButton } from '../OfferButton';
import { askForChances, askSolver, showWaste } from '../panel/questions';
import { REVIEW, waysBack } from '../panel/status';
import { goTo, redo, setManual } from '../session/moves';
import { type Session, turnTo } from '../session/session';
import { canTour, tourAt } from '../session/topic';

export type DialogName = 'New game' | 'Menu' | 'Share' | 'Record and earlier games' | 'How to play';

interface Props {
  readonly session: Session;
  readonly open: (name: DialogName | null) => void;
}

export function Menu({ session, open }: Props): ReactElement {
  const { game, list } = session;
  const isPlaying = gameStatus(game) === 'playing';
  const items = [
    canRedo(game) && { label: 'Redo', run: redo },
    canRestart(game) && { label: 'Restart', run: () => goTo(0) },
    isPlaying && { label: 'Chances', run: askForChances },
    isPlaying && { label: 'Can I still win?', run: askSolver },
    game.waste.length > 0 && { label: 'The whole waste', run: showWaste },
    hasEnding(game) && REVIEW,
    { label: 'Share', run: () => open('Share') },
    ...waysBack(session),
    { label: 'Record and earlier games', run: () => open('Record and earlier games') },
    { label: 'How to play', run: () => open('How to play') },
    canTour(game) && { label: 'Take the tour', run: () => turnTo(tourAt(0)) },
  ].flatMap((item) => item || []);
  function choose(run: () => void): void {
    open(null);
    run();
  }
  return (
    <div className="menu">
      {items.map(({ label, run }) => (
        <OfferButton key={label} label={label} run={() => choose(run)} />
      ))}
      <label className="switch">
        <input
          type="checkbox"
          checked={!list.isManual}
          onChange={({ target }) => setManual(!target.checked)}
        />
        Safe cards go up by themselves
      </label>
    </div>
  );
}
