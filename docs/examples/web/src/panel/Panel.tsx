import type { ReactElement, ReactNode } from 'react';
import { storageWarning } from '../games/storage';
import type { Message } from './message';

/** The one place where the page speaks. It is always in view. */
export function Panel({ message, children }: { message: Message; children: ReactNode }): ReactElement {
  const { text, aside, link, offers = [], marks = {} } = message;
  const warning = storageWarning();
  return (
    <div className="panel">
      {children}
      <div role="status">
        <p>
          {text} {aside && <span className="aside">{aside}</span>}
        </p>
        {Object.values(marks).includes('better') && (
          <p className="legend">
            <span className="made">your move</span> <span className="better">the better move</span>
          </p>
        )}
        {warning && <p className="warning">{warning}</p>}
      </div>
      {link && (
        <input readOnly aria-label="Share link" value={link} onFocus={(event) => event.target.select()} />
      )}
      <div className="offers">
        {offers.map(({ label, run, repeats }) => (
          <button key={label} type="button" data-repeats={repeats} onClick={run}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
