import { openTable } from '@dodeca/engine';
import { newTableSchema, type Pass, type ServerInfo } from '@dodeca/protocol';
import { type Request, Router } from 'express';
import { ADVENTURES } from '../adventures/adventures.ts';
import { withAdventure } from '../adventures/starting.ts';
import { mustHaveRoomForTable } from '../guards/storage.ts';
import type { DailyBackups } from '../hosting/daily-backups.ts';
import type { Network } from '../hosting/network.ts';
import { hostRoutes } from '../hosting/routes.ts';
import { pictureRoutes } from '../journal/picture-routes.ts';
import { journalRoutes } from '../journal/routes.ts';
import { typingRoutes } from '../journal/typing-routes.ts';
import { textRoutes } from '../journal/text-routes.ts';
import { mapRoutes } from '../maps/routes.ts';
import { markdownRoutes } from '../markdown/routes.ts';
import { musicRoutes } from '../music/routes.ts';
import { makingRoutes } from '../prep/making-routes.ts';
import { takingRoutes } from '../prep/taking-routes.ts';
import type { WaitingPacks } from '../prep/waiting.ts';
import { rehearsalRoutes } from '../rehearsal/routes.ts';
import type { Threads } from '../rehearsal/threads.ts';
import { replayRoutes } from '../replay/routes.ts';
import { cookieRoutes } from '../seats/cookies.ts';
import { keptKey } from '../seats/keys.ts';
import { seatRoutes } from '../seats/routes.ts';
import { sameSecret } from '../secrets.ts';
import { tableFileRoutes } from '../table-file/routes.ts';
import { identify } from '../tables/admission.ts';
import type { Running } from '../tables/services.ts';
import type { Tables } from '../tables/tables.ts';
import type { Uploads } from '../uploads/uploads.ts';
import { commandRoutes } from './commands.ts';
import { bearer, tableAt } from './members.ts';
import { parseBody, reject } from './problems.ts';

interface ApiServices extends Running {
  tables: Tables;
  network: Network;
  threads: Threads;
  uploads: Uploads;
  packs: WaitingPacks;
  backups: DailyBackups | null;
  hostKey: string;
  anyoneCanCreate: boolean;
}

export function apiRoutes(host: ApiServices): Router {
  const { tables, network, env, ruleSets } = host;
  const isHost = (request: Request): boolean => sameSecret(bearer(request), host.hostKey);
  const canCreate = (key: string): boolean => host.anyoneCanCreate || sameSecret(key, host.hostKey);

  return Router()
    .use((_request, response, next) => {
      response.set('cache-control', 'no-store');
      next();
    })
    .use(
      commandRoutes(host),
      hostRoutes(host),
      seatRoutes(host),
      cookieRoutes(host),
      mapRoutes(host),
      journalRoutes(host),
      typingRoutes(host),
      pictureRoutes(host),
      textRoutes(host),
      markdownRoutes(host),
      musicRoutes(host),
      makingRoutes(host),
      takingRoutes(host),
      replayRoutes(host),
      rehearsalRoutes(host),
    )
    .use(tableFileRoutes({ ...host, canCreate, isHost: (key) => sameSecret(key, host.hostKey) }))
    .get('/server', (request, response) => {
      response.json({
        isHost: isHost(request),
        canCreate: canCreate(bearer(request)),
        ruleSets: ruleSets.map(({ id, name, tagline }) => ({ id, name, tagline })),
        adventures: ADVENTURES.map(({ id, rules, name, span }) => ({ id, rules, name, span })),
        reach: network.reach(),
        backups: (isHost(request) && host.backups?.status) || null,
        tunnel: isHost(request) ? network.tunnel.status : null,
      } satisfies ServerInfo);
    })
    .post('/tables', async (request, response) => {
      if (!canCreate(bearer(request))) {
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
