import { defineConfig } from '@playwright/test';

const PORT = 47_231;

export default defineConfig({
  testMatch: '*.spec.mjs',
  outputDir: '../built/web',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: process.env.CHROMIUM, args: ['--disable-gpu', '--disable-quic'] },
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${PORT} --strictPort`,
    cwd: process.env.WEB_TABLE,
    url: `http://127.0.0.1:${PORT}/`,
  },
});
