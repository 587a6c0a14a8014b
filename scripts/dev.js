// The server from source, restarted on change, behind vite. Flags go to `dodeca serve`.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { endWithNpm } from './steps/end-with-npm.js';
import { install } from './steps/install.js';
import { root, tool } from './steps/run.js';

const SERVER_PORT = '4120';
const WEB_PORT = 4121;

endWithNpm();
install();
process.env.NODE_ENV = 'development';

const { createServer } = await import('vite');
const target = `http://localhost:${SERVER_PORT}`;
const web = await createServer({
  root: join(root, 'apps/web'),
  clearScreen: false,
  server: {
    port: WEB_PORT,
    proxy: { '/api': { target }, '/healthz': { target }, '/socket.io': { target, ws: true } },
  },
});
await web.listen();

const watch = [tool('tsx'), 'watch', '--clear-screen=false', 'apps/server/src/main.ts'];
const publicUrl = `http://localhost:${web.config.server.port}`;
const flags = ['--port', SERVER_PORT, '--public-url', publicUrl, ...process.argv.slice(2)];
const server = spawn(process.execPath, [...watch, 'serve', ...flags], {
  cwd: root,
  stdio: ['ignore', 'inherit', 'inherit'],
  // Out of the terminal's reach it gets one signal, from us. At a second, tsx kills the server.
  detached: process.platform !== 'win32',
});

function stop() {
  if (!server.killed) server.kill();
}

for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'exit']) process.on(event, stop);
server.on('exit', (code) => process.exit(server.killed ? 0 : (code ?? 1)));
