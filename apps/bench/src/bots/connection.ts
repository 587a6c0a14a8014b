import { subscribe } from 'node:diagnostics_channel';
import type { ClientRequest } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Reply, TableClient } from '@dodeca/client';
import type { Answer, Pass } from '@dodeca/protocol';
import { Encoder } from 'socket.io-parser';

/** By the id of their socket.io session. */
const webSockets = new Map<string, Socket>();

subscribe('http.client.request.start', (message) => {
  const { request } = message as { request: ClientRequest };
  const session = /transport=websocket.*&sid=([^&]+)/.exec(request.path)?.[1];
  if (!session) return;
  request.once('upgrade', (_, socket) => {
    webSockets.set(session, socket);
    socket.once('close', () => webSockets.delete(session));
  });
});

/** All that has come down a client's WebSocket, with the frames. */
export function bytesReadBy({ socket }: TableClient): number {
  const webSocket = webSockets.get(socket.io.engine.id);
  if (!webSocket) throw new Error('A client has lost its WebSocket.');
  return webSocket.bytesRead;
}

const encoder = new Encoder();

/** Counts what a client without `parts` would be sent from now on: each packet as text, in a frame. */
export function plainBytesTo({ socket }: TableClient): () => number {
  let bytes = 0;
  socket.io.on('packet', (packet) => {
    const length = Buffer.byteLength(`4${String(encoder.encode(packet))}`);
    bytes += length + (length < 126 ? 2 : length < 65_536 ? 4 : 10);
  });
  return () => bytes;
}

/** The client that the web app uses, once it has its view and has gone over to a WebSocket. */
export async function connect(
  origin: string,
  pass: Pass,
  change?: () => void,
): Promise<TableClient> {
  const client = new TableClient(origin, pass, { change });
  while (
    client.seen.status.is !== 'live' ||
    client.socket.io.engine.transport.name !== 'websocket'
  ) {
    if (client.seen.status.is === 'ended') throw new Error(client.seen.status.farewell.reason);
    await sleep(5);
  }
  return client;
}

export function mustBeAccepted(answer: Answer): void {
  if (!answer.ok) throw new Error(`Refused: ${answer.reason}`);
}

export async function bodyOf<Body>(asked: Promise<Reply<Body>>): Promise<Body> {
  const reply = await asked;
  if (!reply.ok) throw new Error(`Refused: ${reply.reason}`);
  return reply.body;
}
