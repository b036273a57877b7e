import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { onShortcut } from './keys';
import { guardPresses } from './presses';
import { start } from './session/switching';
import './page.css';
import './panel/panel.css';
import './dialogs/dialogs.css';
import './table/table.css';

const root = document.getElementById('root') as HTMLElement;
start();
guardPresses(root);
addEventListener('keydown', onShortcut);
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
