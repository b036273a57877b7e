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
// React renders after this script has finished, so the page still shows a new game if `start` throws.
start();
