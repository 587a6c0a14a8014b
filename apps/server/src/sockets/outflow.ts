import { deflateRawSync } from 'node:zlib';
import { LAST_PART } from '@dodeca/protocol';
import { innardsOf, type Packet, sizeOf } from './innards.ts';
import type { Connection } from './subscriber.ts';

/** Two of these cross a link of 20 kbit/s within the heartbeat's patience. */
const PART_BYTES = 16_384;

/** A shorter message would save a few bytes, for as much work. */
const PACKED_FROM = 512;
/** Most are a few kB, for which setting up zlib's usual buffers takes longer than the packing. */
const PACKING = { level: 3, windowBits: 13, memLevel: 5, chunkSize: 2048 };

/** A broadcast is packed once. Its packets share their options. */
const packed = new WeakMap<object, { text: string; parts: Packet[] }>();

function partsOf(text: string, options = {}): Packet[] {
  const known = packed.get(options);
  if (known?.text === text) return known.parts;
  const bytes = deflateRawSync(text, PACKING);
  const count = Math.ceil(bytes.length / PART_BYTES);
  const parts = Array.from({ length: count }, (_, index) => ({
    type: 'message',
    data: Buffer.concat([
      Buffer.of(index === count - 1 ? LAST_PART : 0),
      bytes.subarray(index * PART_BYTES, (index + 1) * PART_BYTES),
    ]),
  }));
  packed.set(options, { text, parts });
  return parts;
}

/**
 * Decides what goes out in one write.
 *
 * All that a commit has for a connection goes together: engine.io would make a system call for each
 * of the seat's patches, the audience's and the answer, and that is most of the cost of sending.
 *
 * Much goes a stretch at a time, each followed by a ping, so that both ends hear from each other
 * while it crosses a slow link. A browser learns nothing of a message until it has all of it, so a
 * client that takes parts gets all but the short ones packed, and the long ones cut up.
 */
export function shapeOutflow(socket: Connection): void {
  const innards = innardsOf(socket);
  const flush = innards.flush.bind(innards);
  const takesParts = socket.handshake.auth.parts === true;
  let isDue = false;
  let sincePing = 0;

  function nextStretch(waiting: Packet[]): Packet[] {
    const stretch: Packet[] = [];
    for (let packet = waiting.shift(); packet; packet = waiting.shift()) {
      if (takesParts && typeof packet.data === 'string' && packet.data.length >= PACKED_FROM) {
        waiting.unshift(...partsOf(packet.data, packet.options));
        continue;
      }
      stretch.push(packet);
      sincePing = packet.type === 'ping' ? 0 : sincePing + sizeOf(packet);
      if (sincePing < PART_BYTES) continue;
      sincePing = 0;
      return [...stretch, { type: 'ping' }];
    }
    return stretch;
  }

  function write(): void {
    isDue = false;
    if (!innards.transport.writable) return;
    const tcp = innards.transport.socket?._socket;
    const waiting = innards.writeBuffer;
    innards.writeBuffer = nextStretch(waiting);
    tcp?.cork();
    flush();
    tcp?.uncork();
    innards.writeBuffer = waiting.concat(innards.writeBuffer);
  }

  innards.flush = () => {
    if (isDue || innards.writeBuffer.length === 0) return;
    isDue = true;
    process.nextTick(write);
  };
}
