import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@dodeca/protocol';
import express, { type Express, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import { guardRequests } from '../guards/requests.ts';
import { endSilentBodies } from '../guards/silent-bodies.ts';
import { basePathOf } from '../hosting/public-url.ts';
import { sameSecret } from '../secrets.ts';
import type { Running } from '../tables/services.ts';
import { bearer } from './members.ts';
import { pageRoutes } from './pages.ts';
import { answerProblems, NOTHING_HERE, reject, STOPPING } from './problems.ts';

export interface AppOptions {
  webRoot: string;
  trustProxy: boolean | number | string;
  publicUrl?: string;
  metricsToken?: string;
}

interface Host extends AppOptions, Running {
  hostKey: string;
  isStopping(): boolean;
}

/** Within the 5 s that a proxy's health check waits. */
const HEALTH_MS = 4000;

/** helmet's defaults, less those that assume HTTPS: a home network plays over plain HTTP. */
const headers = helmet({
  contentSecurityPolicy: {
    directives: {
      upgradeInsecureRequests: null,
      imgSrc: ["'self'", 'data:', 'blob:'],
      mediaSrc: ['blob:'],
      fontSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export function createApp(api: Router, host: Host): Express {
  const { webRoot, trustProxy, log, metrics } = host;
  const basePath = basePathOf(host.publicUrl);
  const health: RequestHandler = async (_request, response) => {
    if (host.isStopping()) reject(503, STOPPING);
    if (!(await Promise.race([host.store.canWrite(), sleep(HEALTH_MS, false, { ref: false })])))
      reject(503, 'The server cannot save. Its disk may be full, or its database locked or away.');
    response.json({ ok: true });
  };
  const site = Router().get('/healthz', health);
  site.get('/metrics', async (request, response) => {
    if (![host.hostKey, host.metricsToken].some((key) => key && sameSecret(bearer(request), key))) {
      reject(403, 'The metrics need the metrics token or the host key, as the bearer token.');
    }
    response.type(metrics.registry.contentType).send(await metrics.text());
  });
  // An upload is streamed, even one that calls itself JSON.
  const isMessage = (request: IncomingMessage): boolean =>
    !/\/(maps|faces|tracks|handout-pictures|imports|pieces|commands)(\?|$)/.test(
      request.url ?? '',
    ) && /^application\/json/i.test(request.headers['content-type'] ?? '');
  site.use(
    '/api',
    guardRequests(host.guards, host.publicUrl),
    express.json({ limit: LIMITS.messageBytes, type: isMessage }),
    api,
  );
  site.use(pageRoutes(webRoot, basePath));

  // A browser matches a cookie's path by its case, and so does socket.io.
  const app = express().set('trust proxy', trustProxy).enable('case sensitive routing');
  app.use(headers, endSilentBodies).use(basePath || '/', site);
  if (basePath) {
    // No redirect: behind a proxy that strips the path, it would never end.
    const elsewhere = `${NOTHING_HERE} Dodeca is under ${basePath}/, and a proxy has to pass that path on unchanged.`;
    app.get('/healthz', health).use(() => reject(404, elsewhere));
  }
  return app.use(answerProblems(log));
}
