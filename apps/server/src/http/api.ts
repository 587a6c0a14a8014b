import { Router } from 'express';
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
import { seatRoutes } from '../seats/routes.ts';
import { sameSecret } from '../secrets.ts';
import { tableFileRoutes } from '../table-file/routes.ts';
import type { Running } from '../tables/services.ts';
import type { Tables } from '../tables/tables.ts';
import type { Uploads } from '../uploads/uploads.ts';
import { commandRoutes } from './commands.ts';
import { lobbyRoutes } from './lobby.ts';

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
  const isHost = (key: string): boolean => sameSecret(key, host.hostKey);
  const door = { ...host, isHost, canCreate: (key: string) => host.anyoneCanCreate || isHost(key) };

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
      tableFileRoutes(door),
      lobbyRoutes(door),
    );
}
