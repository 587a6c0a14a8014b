import type { IncomingMessage } from 'node:http';
import type { Socket as Tcp } from 'node:net';
import type { Connection } from './subscriber.ts';

export interface Packet {
  type: string;
  data?: string | Buffer;
  options?: object;
}

/** The parts of engine.io and ws that the server leans on, which neither of them publishes. So both are pinned, and a test looks for each part. */
interface Innards {
  writeBuffer: Packet[];
  flush(): void;
  sendPacket(type: 'ping'): void;
  transport: {
    writable: boolean;
    /** Of a WebSocket. */
    socket?: { _socket?: Tcp | null };
    /** With polling, the request that is bringing the client's messages. */
    dataReq?: IncomingMessage | null;
  };
}

export const innardsOf = ({ conn }: Connection): Innards => conn as unknown as Innards;

export const sizeOf = ({ data }: Packet): number => data?.length ?? 0;
