import { type ReactElement, useState } from 'react';
import { gameStatus, progress } from 'royal-rendezvous';
import { type Entry, endOf, gameOf } from '../games/list';
import { recordOf } from '../games/record';
import { OfferButton } from '../OfferButton';
import type { Session } from '../session/session';
import { resume } from '../session/switching';
import { nameGame, nameVariant } from '../words';

/** How many games are listed at a time. The list is paged because showing a game means replaying its save. */
const PAGE = 20;

function EarlierGame({ entry, onDone }: { entry: Entry; onDone: () => void }): ReactElement {
  const game = gameOf(entry);
  if (!game) return <p>A game that cannot be opened</p>;
  const status = gameStatus(endOf(game));
  const open = (): void => {
    resume(entry);
    onDone();
  };
  return (
    <button type="button" onClick={open}>
      <b>{nameGame(entry, game)}</b>{' '}
      <small>{`${nameVariant(game)}, ${status === 'playing' ? `move ${progress(game).steps}` : status}`}</small>
    </button>
  );
}

export function Games({ session: { list }, onDone }: { session: Session; onDone: () => void }): ReactElement {
  const [shown, setShown] = useState(PAGE);
  const { games, wins, streak, bestStreak } = recordOf(list.games);
  return (
    <>
      <dl className="record">
        {Object.entries({ Finished: games, Won: wins, Streak: streak, 'Best streak': bestStreak }).map(
          ([name, count]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{count}</dd>
            </div>
          ),
        )}
      </dl>
      <small>
        A deal counts if you played it from its start. It counts once, and as won if any of your tries won it.
      </small>
      <div className="list">
        {list.games.slice(0, shown).map((each) => (
          <EarlierGame key={each.id} entry={each} onDone={onDone} />
        ))}
        {list.games.length > shown && <OfferButton label="Show more" run={() => setShown(shown + PAGE)} />}
      </div>
    </>
  );
}
