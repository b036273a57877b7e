import type { ReactElement } from 'react';
import { progress } from 'royal-rendezvous';
import { storageWarning } from '../games/storage';
import type { Message } from '../session/message';
import type { Session } from '../session/session';
import { Chart } from './Chart';

/**
 * The one place where the page speaks. It is always in view.
 *
 * A browser's translation replaces text nodes. So throughout the page, text that changes is its element's only child.
 */
export function Panel({ session, message }: { session: Session; message: Message }): ReactElement {
  const { topic, answer, remark, game } = session;
  const { text, aside, legend, offers = [] } = message;
  const warning = storageWarning();
  return (
    <div className="panel" data-means="panel">
      {topic.on === 'review' && !answer && <Chart review={topic.review} now={progress(game).steps} />}
      <div role="status">
        {remark && <p className="remark">{remark.text}</p>}
        <p>
          <span>{text}</span> {aside && <span className="aside">{aside}</span>}
        </p>
        {legend && (
          <p className="legend">
            <span className="made">{`Played: ${legend.made}`}</span>{' '}
            <span className="better">{`Better: ${legend.better}`}</span>
          </p>
        )}
        {warning && <p className="warning">{warning}</p>}
      </div>
      <div className="offers" key={topic.on}>
        {offers.map(({ label, run, isPrimary }, place) => (
          // Within a topic, a button keeps the focus when its label changes.
          <button
            key={place}
            type="button"
            data-means={text + label}
            className={isPrimary ? 'primary' : undefined}
            onClick={run}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
