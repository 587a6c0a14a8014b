import type { SeatId } from './identity.ts';
import type { Pass } from './messages.ts';
import type { TableView } from './view.ts';

/** Who can reach the server, and at which address. */
export interface Reach {
  /** Where others should be sent; null when the server knows no address beyond this computer. */
  origin: string | null;
  /** True when `origin` is the host's word or the tunnel's, and false when it is the server's guess. */
  stated: boolean;
  /** Whether the server listens beyond this computer. */
  open: boolean;
  /** False when a flag has settled it. */
  switchable: boolean;
  /** Whether a tunnel is connected or is trying to be. Null when `--public-url` rules one out. */
  tunnelled: boolean | null;
}

export interface TunnelProvider {
  name: string;
  /** What it can see of the game, as a sentence. */
  sees: string;
  /** Whether the address is the same the next time. */
  lasts: boolean;
}

export type TunnelStatus =
  | { is: 'online'; provider: TunnelProvider; address: string }
  | {
      is: 'connecting';
      /** Null until its program has been found. */
      provider: TunnelProvider | null;
      /** Why it is trying again, if it is. */
      problem: string | null;
      /** The last lines that its program printed. */
      said: string;
    }
  | { is: 'unavailable'; problem: string };

export interface AdventureInfo {
  id: string;
  rules: string;
  name: string;
  /** For how many, and how long. */
  span: string;
}

/** `GET /api/server`, with the host key if the browser has one. */
export interface ServerInfo {
  isHost: boolean;
  canCreate: boolean;
  ruleSets: { id: string; name: string; tagline: string }[];
  adventures: AdventureInfo[];
  reach: Reach;
  /** For the host alone, as is the next. */
  backups: BackupStatus | null;
  tunnel: TunnelStatus | null;
}

/** Of the backups that the server makes by itself. */
export interface BackupStatus {
  folder: string;
  /** How many days of play keep theirs. With 0, none is made. */
  keep: number;
  /** When the last was made, in ms since the epoch. */
  madeAt: number | null;
  /** Why the latest try failed, if it did. */
  failure: string | null;
}

/** One of `GET /api/tables`, with the host key. The nulls are of a table that cannot be opened. */
export interface ListedTable {
  id: string;
  name: string;
  rules: string | null;
  playedAt: number | null;
}

/** `GET /api/tables/:table`, with a seat's key or the spectator code. */
export interface TableSummary {
  name: string;
  role: 'gm' | 'player' | 'knocking' | 'spectator';
  seat: SeatId | null;
  /** Null while knocking. */
  view: TableView | null;
  /** When the game last changed, in ms. Null for all but the GM, as it would betray hidden work. */
  playedAt: number | null;
}

/** Someone whose seat can be asked for. */
export interface Regular {
  seat: SeatId;
  name: string;
  /** Their seat opens by its passphrase alone. */
  isOwner: boolean;
  hasPassphrase: boolean;
  removed: boolean;
}

/** `GET /api/tables/:table/invitation`, with the code of any link. */
export interface Invitation {
  name: string;
  rules: string;
  kind: 'player' | 'spectator' | 'seat';
  mustKnock: boolean;
  /** Whose seat a link to a seat gives. */
  seatName: string | null;
  /** Whether taking that seat signs its other devices out. */
  moves: boolean;
  /** For the player link. */
  people: Regular[];
}

/** The header that carries the host key where the bearer token is the GM's. */
export const HOST_KEY = 'dodeca-host-key';

/** The answer to an import or a copy: the GM's pass to the new table. */
export interface MadeTable extends Pass {
  name: string;
}

export interface MapImported {
  scene: string;
  warnings: string[];
  /** The picture said nothing of its grid, so that the GM has yet to fit it. */
  guessed: boolean;
}

/** One line of the answer to `POST /api/tables/:table/maps`. The last is not a share. */
export type ImportNews = { share: number } | MapImported | Problem;

/** The body of every HTTP error. */
export interface Problem {
  error: string;
}

/** Codes ride in the fragment, which browsers send to no server, so they reach no proxy's log. */
export const linkPaths = {
  host: (key: string): string => `/host#${key}`,
  player: (table: string, code: string): string => `/join/${table}#${code}`,
  spectator: (table: string, code: string): string => `/watch/${table}#${code}`,
  seat: (table: string, code: string): string => `/seat/${table}#${code}`,
  stream: (table: string, code: string): string => `/stream/${table}#${code}`,
  overlay: (table: string, code: string, off: readonly string[] = []): string =>
    `/overlay/${table}${off.length > 0 ? `?off=${off.join()}` : ''}#${code}`,
  table: (table: string): string => `/table/${table}`,
};

/** A table's name as one that every file system takes. */
export const fileNameOf = (name: string): string =>
  name
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase() || 'table';
