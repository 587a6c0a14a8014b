import type { Request, RequestHandler, Response } from 'express';
import { reject } from '../http/problems.ts';
import { Guards } from './guards.ts';
import { addressOf, FOREIGN, isFromOurPage } from './origin.ts';

/** In points. An upload in pieces pays it once, and 1 for each piece. */
export const HEAVY = 30;

/** In points, by the route. Anything else is 1. */
const COSTS: [RegExp, number][] = [
  [
    /\/(maps|markdown|faces|tracks|handout-pictures|imports|commands|copies|file|log\.md|rehearsals|packs|takings)$/,
    HEAVY,
  ],
  [/\/(replay|recap|rewinds)$/, 5],
];

/** Refuses a request whose address has overdrawn a rate. */
export async function charge(
  guards: Guards,
  request: Request,
  response: Response,
  rate: 'joins' | 'requests',
  points = 1,
): Promise<void> {
  if ((await guards.spend(rate, addressOf(request), points)) <= 1) return;
  response.set('retry-after', String(guards.limits[rate].duration));
  reject(
    429,
    `Too many ${rate === 'joins' ? 'tries to join' : 'requests'} have come from your address. Wait a minute, then try again.`,
  );
}

export const guardRequests =
  (guards: Guards, publicUrl: string | undefined): RequestHandler =>
  async (request, response, next) => {
    if (!isFromOurPage(request, publicUrl)) {
      guards.tripped('origin');
      reject(403, FOREIGN);
    }
    const path = request.path.toLowerCase().replace(/\/$/, '');
    if (/\/(seats|claims|returns|passphrase)$/.test(path))
      await charge(guards, request, response, 'joins');
    await charge(
      guards,
      request,
      response,
      'requests',
      COSTS.find(([route]) => route.test(path))?.[1],
    );
    next();
  };
