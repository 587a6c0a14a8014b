import type { RequestHandler } from 'express';
import { reject } from '../http/problems.ts';
import { Guards } from './guards.ts';
import { addressOf, FOREIGN, isFromOurPage } from './origin.ts';

/** In points, by the route. Anything else is 1. */
const COSTS: [RegExp, number][] = [
  [/\/(maps|faces|tracks|handout-pictures|imports|copies|file|log\.md|rehearsals)$/, 30],
  [/\/(replay|recap|rewinds)$/, 5],
];

export const guardRequests =
  (guards: Guards, publicUrl: string | undefined): RequestHandler =>
  async (request, response, next) => {
    if (!isFromOurPage(request, publicUrl)) {
      guards.tripped('origin');
      reject(403, FOREIGN);
    }
    const path = request.path.toLowerCase().replace(/\/$/, '');
    const address = addressOf(request);
    const cost = COSTS.find(([route]) => route.test(path))?.[1];
    const joining = /\/(seats|claims)$/.test(path) && (await guards.spend('joins', address)) > 1;
    if (joining || (await guards.spend('requests', address, cost)) > 1) {
      response.set('retry-after', String(guards.limits[joining ? 'joins' : 'requests'].duration));
      reject(
        429,
        `Too many ${joining ? 'tries to join' : 'requests'} have come from your address. Wait a minute, then try again.`,
      );
    }
    next();
  };
