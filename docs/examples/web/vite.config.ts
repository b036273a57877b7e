import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [react()],
  // The card faces alone are half a megabyte.
  build: { chunkSizeWarningLimit: 1000 },
});
