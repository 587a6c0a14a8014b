import type { Socket as Tcp } from 'node:net';
import type { Connection } from './guest.ts';

/** The parts of engine.io and ws that this leans on, which neither of them publishes. */
interface Innards {
  flush(): void;
  writeBuffer: unknown[];
  transport: { socket?: { _socket?: Tcp | null } };
}

/**
 * Sends all that one commit has for a connection in one write. engine.io would make a system call for
 * each of the seat's patches, the audience's and the answer, and that is most of the cost of sending.
 */
export function writeTogether({ conn }: Connection): void {
  const innards = conn as unknown as Innards;
  const flush = innards.flush.bind(conn);
  let isDue = false;

  function write(): void {
    const tcp = innards.transport.socket?._socket;
    isDue = false;
    tcp?.cork();
    flush();
    tcp?.uncork();
  }

  innards.flush = () => {
    if (isDue || innards.writeBuffer.length === 0) return;
    isDue = true;
    process.nextTick(write);
  };
}
