// Where the links of a page lead, and how they are followed.
import { decoded } from '@dodeca/journal';
import type { Point } from '@dodeca/maps';
import { pictureIn, spotIn, type Thing, thingIn } from '@dodeca/protocol';
import type { Journal } from './journal.svelte.ts';

/** The page in which a link stands. */
export interface LinkSite {
  /** It is handed down, since a long page has thousands of links. */
  journal: Journal;
  page: string;
  folder: string;
  /** This seat wrote it. */
  own: boolean;
  /** The text is a draft or an earlier version. */
  unsaved?: boolean;
  follow(page: string, anchor?: string): void;
}

export type Destination =
  | { to: 'page'; id: string; anchor: string }
  /** A page that is yet to be written. */
  | { to: 'nothing'; target: string }
  | { to: 'picture'; id: string }
  /** A picture that came with imported pages. */
  | { to: 'attachment'; name: string }
  | { to: 'thing'; thing: Thing }
  | { to: 'spot'; scene: string; at: Point };

export const isPictureName = (name: string): boolean =>
  /\.(?:png|jpe?g|gif|webp|avif|svg|bmp)$/i.test(name);

export function destinationOf(address: string, site: LinkSite): Destination | null {
  const [picture, thing, spot] = [pictureIn(address), thingIn(address), spotIn(address)];
  if (picture) return { to: 'picture', id: picture };
  if (thing) return { to: 'thing', thing };
  if (spot) return { to: 'spot', ...spot };
  const [, scheme, target = '', anchor = ''] =
    /^(page|wiki):([^#]*)#?(.*)$/.exec(decoded(address)) ?? [];
  if (!scheme) return null;
  if (scheme === 'page') return { to: 'page', id: target, anchor };
  const id = target ? site.journal.find(target, site.folder) : site.page;
  if (id) return { to: 'page', id, anchor };
  return isPictureName(target) ? { to: 'attachment', name: target } : { to: 'nothing', target };
}
