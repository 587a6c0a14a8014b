import type { Point } from '@dodeca/maps';
import type { SeatId } from './identity.ts';

export const THING_KINDS = ['creature', 'monster', 'item', 'shop', 'scene'] as const;

/** Something at the table that a page is pinned to, or links to as `[words](KIND:ID)`. */
export interface Thing {
  kind: (typeof THING_KINDS)[number];
  id: string;
}

/** A page of the journal, as a view lists it. */
export interface HandoutView {
  title: string;
  /** Of its Markdown, which is at `GET /api/tables/:table/handouts/:handout`. */
  revision: string;
  author: SeatId;
  /** It was written by a GM, and so belongs to whoever is one. */
  byGm: boolean;
  /** Only its author learns who else has it. */
  shownTo: 'everyone' | SeatId[] | null;
}

export interface ListedPage extends HandoutView {
  /** For a reader, only as much of it as was shown with the page. */
  folder: string;
  about?: Thing;
  binned?: true;
  /** Every seat that has it may write in it. */
  shared?: true;
  /** For the GM: the revision of the text at `…/handouts/:handout/margin`. */
  margin?: string;
}

/** `GET /api/tables/:table/journal`. With `?since=STAMP` it may have only what changed since. */
export interface Listing {
  /** As in the view: `seat.journal`, or with no seat `table.journal`. */
  stamp: string;
  whole: boolean;
  /** With null, a page has gone. */
  pages: Record<string, ListedPage | null>;
}

export interface PageVersion {
  revision: string;
  savedAt: number;
  savedBy: SeatId;
}

/** `GET /api/tables/:table/handouts/:handout/context` */
export interface PageContext {
  /** The pages that link to it. */
  backlinks: string[];
  /** For its writers, the newest first. A text is at `…/versions/REVISION`. */
  versions: PageVersion[];
  /** For the GM. */
  pins: { scene: string; note: string }[];
}

export interface JournalHit {
  page: string;
  /** A line or so of its text, round what was found. */
  excerpt: string;
  /** Where in the excerpt the words are. */
  marks: [from: number, to: number][];
}

/** `GET /api/tables/:table/journal/search?q=WORDS`, the best first. */
export interface JournalHits {
  hits: JournalHit[];
  /** There are others, which more words would find. */
  more: boolean;
}

/** The files of a folder that are imported, by their paths. */
export const VAULT_FILES = {
  page: /\.md$/i,
  picture: /\.(?:a?png|jpe?g|jfif|webp|gif|avif|bmp|ico|svg)$/i,
};

export const isImported = (path: string): boolean =>
  VAULT_FILES.page.test(path) || VAULT_FILES.picture.test(path);

/** The result of `POST /api/tables/:table/markdown`. The first three count pages. */
export interface MarkdownImported {
  added: number;
  updated: number;
  unchanged: number;
  pictures: number;
  warnings: string[];
}

const PICTURE = 'picture:';

/** What stands for an uploaded picture in a page's Markdown. */
export const pictureAddress = (id: string): string => PICTURE + id;

/** Null for any other address: a page never makes a browser fetch from elsewhere. */
export const pictureIn = (address: string): string | null =>
  /^picture:([a-z0-9]{1,64})$/.exec(address)?.[1] ?? null;

export const thingAddress = ({ kind, id }: Thing): string => `${kind}:${id}`;

export function thingIn(address: string): Thing | null {
  const [, named, id = ''] = /^([a-z]+):([\w-]{1,64})$/.exec(address) ?? [];
  const kind = THING_KINDS.find((each) => each === named);
  return kind ? { kind, id } : null;
}

/** A place on a map, in cells. */
export interface Spot {
  scene: string;
  at: Point;
}

export const spotAddress = ({ scene, at }: Spot): string =>
  `spot:${scene}/${at.map((each) => Number(each.toFixed(1))).join()}`;

export function spotIn(address: string): Spot | null {
  const [, scene, x, y] =
    /^spot:([\w-]{1,64})\/(\d{1,5}(?:\.\d+)?),(\d{1,5}(?:\.\d+)?)$/.exec(address) ?? [];
  return scene ? { scene, at: [Number(x), Number(y)] } : null;
}
