import { type ReactElement, useState } from 'react';
import type { GameState } from 'royal-rendezvous';
import { OfferButton } from '../OfferButton';
import { linkTo } from '../session/switching';

export function Share({ game }: { game: GameState }): ReactElement {
  const link = linkTo(game);
  const [status, setStatus] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setStatus('The link is copied.');
    } catch {
      setStatus('This browser does not allow that. Copy the link by hand.');
    }
  }

  return (
    <>
      <p>This link opens the game as it stands. It shows your moves, and gives the stock away.</p>
      <input readOnly aria-label="Share link" value={link} onFocus={(event) => event.target.select()} />
      <footer>
        <p role="alert">{status}</p>
        <OfferButton label="Copy" run={copy} isPrimary />
      </footer>
    </>
  );
}
