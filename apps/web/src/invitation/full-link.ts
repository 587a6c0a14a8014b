import { server } from '../arrival/server.svelte.ts';
import { linkOrigin } from './link-origin.ts';

/** One of `linkPaths` as an address to send to someone. */
export const fullLink = (path: string): string =>
  (server.info ? linkOrigin(location.origin, server.info.reach) : location.origin) + path;
