import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@dodeca/client';
import { expect, onTestFinished, test } from 'vitest';
import { tablesCommand } from '../cli/tables.ts';
import { printed } from '../testing/command-line.ts';
import { bodyOf, Host } from '../testing/host.ts';
import { Visitor } from '../testing/visitor.ts';

async function underAPath() {
  const host = new Host();
  const webRoot = join(host.dataDir, 'web');
  mkdirSync(join(webRoot, 'assets'), { recursive: true });
  writeFileSync(join(webRoot, 'index.html'), '<head><script type="module" src="./assets/main.js">');
  writeFileSync(join(webRoot, 'assets/main.js'), 'start()');
  await host.start({ webRoot, publicUrl: 'https://games.example/our/vtt' });
  const get = (path: string, headers = {}) =>
    fetch(host.origin + path, { headers, redirect: 'manual' });
  return { host, get };
}

test('every page names its files under the path, and the bare path leads to the lobby', async () => {
  const { get } = await underAPath();
  for (const page of ['/', '/index.html', '/join/abc', '/table/abc/'])
    expect(await (await get(`/our/vtt${page}`)).text()).toContain('"/our/vtt/assets/main.js"');
  expect(await (await get('/our/vtt/assets/main.js')).text()).toBe('start()');
  expect((await get('/our/vtt/assets/gone.js')).status).toBe(404);
  expect((await get('/our/vtt')).headers.get('location')).toBe('/our/vtt/');
});

test('an overlay’s page, and no other, is transparent before any script has run', async () => {
  const { get } = await underAPath();
  const overlay = await (await get('/our/vtt/overlay/abc?off=roll')).text();
  expect(overlay).toMatch(/background:none.*"\/our\/vtt\/assets\/main.js"/);
  expect(await (await get('/our/vtt/stream/abc')).text()).not.toContain('background');
});

test('outside the path there is only the health check, and a word on where to look', async () => {
  const { get } = await underAPath();
  for (const path of ['/healthz', '/our/vtt/healthz']) expect((await get(path)).status).toBe(200);
  for (const path of ['/', '/api/server', '/socket.io/', '/metrics', '/our/vtt2', '/our/VTT/']) {
    const response = await get(path);
    expect([path, response.status]).toEqual([path, 404]);
    expect(await response.text()).toContain('Dodeca is under /our/vtt/');
  }
});

test('a page at the public address is one of ours, though a proxy has changed the host', async () => {
  const { get } = await underAPath();
  const from = async (origin: string) => (await get('/our/vtt/api/server', { origin })).status;
  expect([await from('https://games.example'), await from('https://other.example')]).toEqual([
    200, 403,
  ]);
});

test.each(['/our/vtt', '/our/vtt/'])('the client plays at %s', async (path) => {
  const { host } = await underAPath();
  const api = new Api(host.origin + path);
  expect(bodyOf(await api.server(null)).reach.origin).toBe('https://games.example/our/vtt');
  const table = { name: 'Friday', rules: 'x-dice' };
  const pass = bodyOf(await api.createTable(host.server.hostKey, table));
  const gm = new Visitor(host.origin + path, pass);
  onTestFinished(() => gm.close());
  expect((await gm.is('live')).table.name).toBe('Friday');
});

test('printed links have the path', async () => {
  const host = await new Host().start();
  const { pass } = await host.openTable();
  const flags = ['--data', host.dataDir, '--public-url', 'https://games.example/vtt/'];
  expect(await printed(tablesCommand(), ...flags)).toContain(
    `https://games.example/vtt/seat/${pass.table}#`,
  );
});

test.each([
  ['games.example/vtt', 'Give an address such as'],
  ['ftp://games.example/vtt', 'Give an address such as'],
  ['https://games.example/vtt?x=1', 'Leave out'],
  ['https://games.example/#/vtt', 'Leave out'],
  ['https://games.example/my games', 'can hold only'],
  ['https://games.example/:name', 'can hold only'],
  ['https://games.example//vtt', 'single slashes'],
  ['https://games.example/healthz', 'health check'],
])('%s is refused', async (address, why) => {
  await expect(printed(tablesCommand(), '--public-url', address)).rejects.toThrow(why);
});
