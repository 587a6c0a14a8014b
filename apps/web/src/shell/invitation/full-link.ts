import { SERVER_ADDRESS } from '../../ui/base.ts';
import { server } from '../connection/server.svelte.ts';
import { linkOrigin } from './link-origin.ts';

/** One of `linkPaths` as an address to send to someone. */
export const fullLink = (path: string): string =>
  (server.info ? linkOrigin(SERVER_ADDRESS, server.info.reach) : SERVER_ADDRESS) + path;
