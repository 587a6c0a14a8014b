import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { chromium } from '@playwright/test';
import { fail, run, tool } from './run.js';

const { env, platform } = process;

/** It builds no window around each page, so the tests run much faster in it. */
const HEADLESS_SHELL = 'chromium-headless-shell';

const ON_PATH = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
];

const HOW_TO_INSTALL = `The browser tests need Chromium, Chrome or Edge. None was found, and none could be installed.
Do one of these, then try again:
  Any system   npx playwright install --with-deps chromium
  Debian       sudo apt-get install ${HEADLESS_SHELL}
  Fedora       sudo dnf install chromium
  macOS        brew install --cask google-chrome
  Windows      winget install Google.Chrome
Or set DODECA_BROWSER to the full path of a browser that you have.`;

/** @param {string} name */
const alongPath = (name) =>
  (env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, platform === 'win32' ? `${name}.exe` : name));

/** @param {string[]} names Of one program, on the PATH or in full. */
export const findProgram = (names) =>
  names.flatMap((name) => (isAbsolute(name) ? name : alongPath(name))).find(existsSync);

function usualPlaces() {
  if (platform === 'darwin') {
    return ['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    );
  }
  if (platform === 'win32') {
    return [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
      .filter((folder) => folder !== undefined)
      .flatMap((folder) => [
        join(folder, 'Google/Chrome/Application/chrome.exe'),
        join(folder, 'Microsoft/Edge/Application/msedge.exe'),
      ]);
  }
  return ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge', '/snap/bin/chromium'];
}

/**
 * On Linux a browser can be there and lack its libraries, or be a stub for a snap.
 * @param {string} path
 */
const works = (path) =>
  existsSync(path) && (platform !== 'linux' || run(path, ['--version'], { stdio: 'ignore' }));

export function findBrowser() {
  const chosen = env.DODECA_BROWSER;
  if (!chosen) {
    return [
      ...alongPath(HEADLESS_SHELL),
      chromium.executablePath(),
      ...ON_PATH.flatMap(alongPath),
      ...usualPlaces(),
    ].find(works);
  }
  return (
    [chosen, ...alongPath(chosen)].find(works) ??
    fail(`DODECA_BROWSER is "${chosen}", but no browser starts from there.`)
  );
}

function installFromPlaywright() {
  console.error("No browser was found. Installing Playwright's Chromium…");
  run(process.execPath, [tool('playwright'), 'install', '--no-shell', 'chromium']);
  return findBrowser();
}

function installFromApt() {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return undefined;
  console.error('Installing Chromium with apt…');
  const options = { env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update'], options);
  run('apt-get', ['install', '-y', '--no-install-recommends', HEADLESS_SHELL], options);
  return findBrowser();
}

export function provideBrowser() {
  return findBrowser() ?? installFromPlaywright() ?? installFromApt() ?? fail(HOW_TO_INSTALL);
}
