import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/steps/browser.js';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  workers: 2,
  retries: 0,
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  // These only catch a hang: a busy machine must not fail a test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      // The tests need no network beyond loopback, and Chromium should use none.
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-gpu',
        '--disable-quic',
        '--disable-sync',
        '--no-first-run',
        // A name under which the server is no secure context, as on a home network.
        '--host-resolver-rules=MAP dodeca.test 127.0.0.1',
      ],
    },
  },
});
