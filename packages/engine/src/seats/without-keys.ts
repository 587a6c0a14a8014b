import type { Links } from '@dodeca/protocol';
import type { TableEvent } from '../events.ts';

const NO_LINKS: Links = { player: '', spectator: '', recovery: '' };

/** An event with nothing in it that opens the table, for a file that leaves the server. */
export function withoutKeys(event: TableEvent): TableEvent {
  switch (event.type) {
    case 'table-opened':
    case 'links-renewed':
      return { ...event, links: NO_LINKS };
    case 'locks-changed':
      return { ...event, links: NO_LINKS, keyHash: '' };
    case 'seat-taken':
      return { ...event, seat: { ...event.seat, keyHash: '' } };
    case 'seat-claimed':
      return { ...event, keyHash: '' };
    case 'seat-offered':
      return { ...event, code: '' };
    default:
      return event;
  }
}
