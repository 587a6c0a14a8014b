import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/steps/browser.js';

const executablePath = findBrowser();
// The tests need no network beyond loopback, and Chromium should use none.
const args = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  // A name under which the server is no secure context, as on a home network.
  '--host-resolver-rules=MAP dodeca.test 127.0.0.1',
];

/** The longest specs. None looks at a pixel, and painting a quarter of them saves a fifth of the work. */
const COARSE = /(drafts|fight|game-night|getting-in|people|pressing|sending|typing)\.spec\.ts$/;

export default defineConfig({
  testDir: 'e2e',
  projects: [
    // These go first, so that the short ones fill the time beside them.
    {
      name: 'coarse',
      testMatch: COARSE,
      use: {
        deviceScaleFactor: 0.5,
        launchOptions: { executablePath, args: [...args, '--force-device-scale-factor=0.5'] },
      },
    },
    { name: 'fine', testMatch: '*.spec.ts', testIgnore: COARSE },
  ],
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  // These only catch a hang: a busy machine must not fail a test.
  timeout: 240_000,
  expect: { timeout: 30_000, toPass: { timeout: 60_000 } },
  use: {
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath, args },
  },
});
