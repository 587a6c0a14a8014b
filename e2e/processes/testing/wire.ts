import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

/** A stretch of network on loopback, which can be slow, break, and lead elsewhere. */
export async function wire(port: number) {
  const sockets = new Set<Socket>();
  const state = { port, delay: () => 0, origin: '', cut };

  /** Whatever was on its way is lost. */
  function cut() {
    for (const socket of sockets) socket.destroy();
  }

  async function carry(from: Socket, to: Socket) {
    sockets.add(from.setNoDelay().on('error', () => undefined));
    try {
      for await (const bytes of from) {
        const ms = state.delay();
        if (ms > 0) await sleep(ms);
        to.write(bytes);
      }
      to.end();
    } catch {
      to.destroy();
    }
    sockets.delete(from);
  }

  const server = createServer((near) => {
    const far = connect(state.port, '127.0.0.1');
    void Promise.all([carry(near, far), carry(far, near)]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    cut();
    server.close();
  });
  state.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return state;
}
