import { openTable } from '@dodeca/engine';
import { newTableSchema, type Pass, type ServerInfo } from '@dodeca/protocol';
import { type Request, Router } from 'express';
import { ADVENTURES } from '../adventures/adventures.ts';
import { withAdventure } from '../adventures/starting.ts';
import { mustHaveRoomForTable } from '../guards/storage.ts';
import type { DailyBackups } from '../hosting/daily-backups.ts';
import type { Network } from '../hosting/network.ts';
import { keptKey } from '../seats/keys.ts';
import { identify } from '../tables/admission.ts';
import type { Running } from '../tables/services.ts';
import type { Tables } from '../tables/tables.ts';
import { bearer, tableAt } from './members.ts';
import { parseBody, reject } from './problems.ts';

interface Lobby extends Running {
  tables: Tables;
  network: Network;
  backups: DailyBackups | null;
  isHost(key: string): boolean;
  canCreate(key: string): boolean;
}

/** What is asked before anyone sits down: what this server offers, a new table, and a table's card. */
export function lobbyRoutes(host: Lobby): Router {
  const { tables, network, env, ruleSets } = host;
  const isHost = (request: Request): boolean => host.isHost(bearer(request));

  return Router()
    .get('/server', (request, response) => {
      response.json({
        isHost: isHost(request),
        canCreate: host.canCreate(bearer(request)),
        ruleSets: ruleSets.map(({ id, name, tagline }) => ({ id, name, tagline })),
        adventures: ADVENTURES.map(({ id, rules, name, span }) => ({ id, rules, name, span })),
        reach: network.reach(),
        backups: (isHost(request) && host.backups?.status) || null,
        tunnel: isHost(request) ? network.tunnel.status : null,
      } satisfies ServerInfo);
    })
    .post('/tables', async (request, response) => {
      if (!host.canCreate(bearer(request))) {
        reject(
          403,
          'Creating a table needs the host link, which the server prints when it starts.',
        );
      }
      const { name, rules: wanted, adventure: story } = parseBody(newTableSchema, request.body);
      const rules =
        ruleSets.find(({ id }) => id === wanted) ??
        reject(400, `This server has no rule set called "${wanted}".`);
      const adventure = ADVENTURES.find(({ id, rules }) => id === story && rules === wanted);
      if (story && !adventure) reject(400, `${rules.name} has no adventure called "${story}".`);
      await mustHaveRoomForTable(host, request, isHost(request));
      const key = env.secret();
      const opening = openTable(rules, name, keptKey(key, request, env.now()), env);
      const table = await tables.create(
        adventure ? withAdventure(rules, opening, adventure, env) : opening,
      );
      response.status(201).json({ table, key } satisfies Pass);
    })
    .get('/tables/:table', async (request, response) => {
      const table = await tableAt(tables, request);
      const visitor = identify(table.state.room, bearer(request));
      response.json(visitor.is === 'barred' ? reject(403, visitor.reason) : table.summary(visitor));
    });
}
