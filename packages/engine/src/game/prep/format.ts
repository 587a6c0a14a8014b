// A pack of prep: scenes, pages and a rule set's things, with nothing of a table's play in them.
import type { Point } from '@dodeca/maps';
import type { Exit, Thing, Trigger } from '@dodeca/protocol';
import type { Scene } from '../../kernel/state.ts';
import type { OpenSide } from '../people/events.ts';

export interface PackedCreature {
  at: Point;
  /** What it really is, with no number or letter. */
  name: string;
  art?: string;
  alias?: string;
  /** The bestiary's entry for it. */
  monster?: string;
  /** In the rule set's own terms, where they are not the entry's. */
  numbers?: unknown;
  person?: true;
  side: OpenSide;
  hidden?: true;
  size?: number;
  face?: string;
  /** The GM's. */
  note?: string;
}

export interface PackedScene extends Omit<
  Scene,
  'explored' | 'tokens' | 'left' | 'showing' | 'exits' | 'triggers'
> {
  creatures: Record<string, PackedCreature>;
  exits: Record<string, Exit>;
  triggers: Record<string, Trigger>;
}

export interface PackedPage {
  name: string;
  folder: string;
  /** Its pictures are all named by their ids. */
  text: string;
  about?: Thing;
}

export interface PrepEntry<Data extends { name: string } = { name: string; folder?: string }> {
  kind: string;
  id: string;
  data: Data;
}

export interface PrepPack {
  /** The same whenever the same things of one table are packed. */
  id: string;
  name: string;
  rules: { id: string; name: string };
  /** What the rule set calls its kinds. */
  nouns: Record<string, string>;
  entries: PrepEntry[];
}

export const entryKey = ({ kind, id }: Pick<PrepEntry, 'kind' | 'id'>): string => `${kind}:${id}`;

export const isScene = (entry: PrepEntry): entry is PrepEntry<PackedScene> =>
  entry.kind === 'scene';
export const isPage = (entry: PrepEntry): entry is PrepEntry<PackedPage> => entry.kind === 'page';

/** The kinds of reference to an upload, with the folder of a table's files that each lies in. */
export const UPLOAD_FOLDERS = { map: 'pictures', face: 'faces', picture: 'handouts' } as const;

export type UploadKind = keyof typeof UPLOAD_FOLDERS;

export const isUpload = (kind: string): kind is UploadKind => Object.hasOwn(UPLOAD_FOLDERS, kind);
