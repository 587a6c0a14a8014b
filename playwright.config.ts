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
  // A page is closed before code that was optimised for it pays for the work.
  '--js-flags=--no-maglev --no-opt',
  // A name under which the server is no secure context, as on a home network.
  '--host-resolver-rules=MAP dodeca.test 127.0.0.1',
];

/** Specs that look at no pixel and measure no layout. They are painted coarsely, which is far less work. */
const COARSE = `
  audiences boss builder campaign checks coming-back connection drafts drowned-well dungeon-acts fight game-night gear
  getting-in groups items journal keys markdown markup memory monsters notes online open-table packs people rehearsal roll-tables rule-book scout
  search sending shops sides sound spells together traps uploading x-dice
`;
/** The longest, which are coarse too. They go first, so that the rest fill the time beside them. */
const TOURS = 'pressing typing';

const specs = (names: string) =>
  names
    .trim()
    .split(/\s+/)
    .map((name) => `${name}.spec.ts`);
const coarsely = {
  deviceScaleFactor: 0.25,
  launchOptions: { executablePath, args: [...args, '--force-device-scale-factor=0.5'] },
};

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'tours', testMatch: specs(TOURS), use: coarsely },
    { name: 'coarse', testMatch: specs(COARSE), use: coarsely },
    { name: 'fine', testMatch: '*.spec.ts', testIgnore: specs(`${TOURS} ${COARSE}`) },
  ],
  fullyParallel: true,
  // Even on two cores: tests wait for timers and for servers to come back.
  workers: 3,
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
