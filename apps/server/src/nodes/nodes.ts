import type { Presence } from '@dodeca/protocol';
import type { Relay } from '../sockets/relays.ts';

/** What one node tells the others of a table. Any of it may be lost, late or out of order. */
export type Bulletin =
  /** The others read the commits from the database. With head 0, the table is deleted. */
  | { kind: 'head'; head: number }
  | { kind: 'presence'; node: string; presence: Presence; asking: boolean }
  /** A GM has sent a command with no connection. */
  | { kind: 'gm-heard' }
  | { kind: 'relay'; relay: Relay };

/** The other servers on the same database. */
export interface Nodes {
  tell(table: string, bulletin: Bulletin): void;
  close(): Promise<void>;
}

export type Hearing = (table: string, bulletin: Bulletin) => void;
