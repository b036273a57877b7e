import { Component, type ReactNode } from 'react';
import { OfferButton } from './OfferButton';
import { RELOAD } from './panel/waiting';

/** If drawing the page fails, this offers a reload in place of a blank page. The game is stored at every move. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  state = { hasFailed: false };
  static getDerivedStateFromError = (): { hasFailed: boolean } => ({ hasFailed: true });

  render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <div className="panel failure" role="alert">
        <p>Something went wrong on this page. A reload keeps your game.</p>
        <OfferButton {...RELOAD} />
      </div>
    );
  }
}
