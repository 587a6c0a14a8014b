import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  CLIENTS,
  type Contender,
  type Mover,
  startOf,
  times,
  tokenId,
  TOKENS,
  until,
} from '../load/workload.ts';
import { OURSELVES, running } from '../served.ts';
import { peer } from './peers.ts';

interface Board {
  tokens: Record<string, [number, number]>;
}

interface Player {
  moves: { move(token: string, x: number, y: number): void };
  store: { getState(): { G: Board } | null };
  getState(): { isConnected: boolean } | null;
  subscribe(listener: () => void): void;
  start(): void;
  stop(): void;
}

/** Everyone may move at any time, and nothing is kept for undo. */
const GAME = {
  name: 'table',
  deltaState: true,
  disableUndo: true,
  setup: (): Board => ({
    tokens: Object.fromEntries(times(TOKENS, (token) => [tokenId(token), startOf(token)])),
  }),
  turn: { activePlayers: { all: null } },
  moves: {
    move: {
      client: false,
      ignoreStaleStateID: true,
      move({ G }: { G: Board }, token: string, x: number, y: number): void {
        G.tokens[token] = [x, y];
      },
    },
  },
};

export async function serveBoardgame(): Promise<number> {
  const library = peer('boardgame.io/server') as {
    Server(options: object): { db: { connect(): unknown }; app: { server: Server } };
  };
  const { db, app } = library.Server({ games: [GAME], origins: false });
  await db.connect();
  // Its own `run` would listen on every interface.
  await once(app.server.listen(0, '127.0.0.1'), 'listening');
  return (app.server.address() as AddressInfo).port;
}

export const boardgame: Contender = {
  name: 'boardgame.io',
  serve: (_, work) => running([OURSELVES, 'peer', 'boardgame'], work),
  async seat(origin, table, heard) {
    const { Client } = peer('boardgame.io/client') as { Client: (options: object) => Player };
    const { SocketIO } = peer('boardgame.io/multiplayer') as {
      SocketIO: (options: object) => unknown;
    };
    const movers: Mover[] = [];
    for (let index = 0; index < CLIENTS; index++) {
      const multiplayer = SocketIO({
        server: origin,
        socketOpts: { transports: ['websocket'], forceNew: true },
      });
      const player = Client({
        game: GAME,
        multiplayer,
        matchID: `table-${table}`,
        playerID: String(index),
        numPlayers: CLIENTS,
        debug: false,
      });
      player.start();
      await until(() => player.getState()?.isConnected === true);
      player.subscribe(() => heard(index));
      movers.push({
        move: (x) => player.moves.move(tokenId(index), x, 10 + index),
        columnOf: (other) => player.store.getState()?.G.tokens[tokenId(other)]?.[0],
        close: () => player.stop(),
      });
    }
    return movers;
  },
};
