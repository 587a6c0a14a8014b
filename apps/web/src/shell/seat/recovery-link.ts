import { linkPaths } from '@dodeca/protocol';
import { SERVER_ADDRESS } from '../../ui/base.ts';
import { server } from '../connection/server.svelte.ts';
import type { Session } from '../connection/session.svelte.ts';
import { fullLink } from '../invitation/full-link.ts';

/** It is kept for months, so it is not built on a tunnel's address that ends tonight. */
export function recoveryLink({ pass, seen }: Session): string {
  const path = linkPaths.seat(pass.table, seen.seat?.gm?.links.recovery ?? '');
  const tunnel = server.info?.tunnel;
  return tunnel?.is === 'online' && !tunnel.provider.lasts ? SERVER_ADDRESS + path : fullLink(path);
}
