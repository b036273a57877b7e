import type { ReactElement } from 'react';
import { progress } from 'royal-rendezvous';
import { storageWarning } from '../games/storage';
import { OfferButton } from '../OfferButton';
import type { Message } from '../session/message';
import type { Session } from '../session/session';
import { Chart } from './Chart';

interface Props {
  readonly session: Session;
  readonly message: Message;
  readonly onClose: (() => void) | undefined;
}

/**
 * The message panel, which is always visible. Every hint, warning and result appears here.
 *
 * Throughout the page, text that changes is the only child of its element. That keeps React working when a browser's
 * translation feature replaces text nodes.
 */
export function Panel({ session, message, onClose }: Props): ReactElement {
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
        {warning && warning !== session.closedWarning && <p className="warning">{warning}</p>}
      </div>
      {onClose && (
        <OfferButton label="✕" run={onClose} className="close" aria-label="Close" data-means={`✕ ${text}`} />
      )}
      <div className="offers" key={topic.on}>
        {offers.map((offer, place) => (
          // Use the position as the key, so that a button keeps the keyboard focus when its label changes.
          <OfferButton key={place} {...offer} data-means={text + offer.label} />
        ))}
      </div>
    </div>
  );
}
