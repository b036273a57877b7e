import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { onShortcut } from './keys';
import { start } from './session/switching';
import './page.css';
import './panel/panel.css';
import './dialogs/dialogs.css';
import './table/table.css';

start();
addEventListener('keydown', onShortcut);
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
