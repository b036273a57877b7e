import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { ErrorBoundary } from './ErrorBoundary';
import { onShortcut } from './keys';
import { guardPresses } from './presses';
import { start } from './session/switching';
import './page.css';
import './panel/panel.css';
import './dialogs/dialogs.css';
import './table/table.css';

const root = document.getElementById('root') as HTMLElement;
guardPresses(root);
addEventListener('keydown', onShortcut);
createRoot(root).render(
  <StrictMode>
    <ErrorBoundary>
      <App />
    </ErrorBoundary>
  </StrictMode>,
);
// React draws after this script has run. So even if opening the stored game fails, the page shows a game.
start();
