import { asRead, escapedAddress, openPartOf } from '@dodeca/journal';
import { covers } from '@dodeca/maps';
import { type ListedPage, pictureIn, spotIn, thingIn } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { isPictureName } from './addresses.ts';
import type { Journal } from './journal.svelte.ts';

/** Whether all who read `page` have `other` too. A private page is taken as if it were shown to everyone. */
export function isBeside(page: ListedPage | undefined, other: ListedPage | undefined): boolean {
  const [readers, others] = [page?.shownTo ?? [], other?.shownTo ?? []];
  if (others === 'everyone') return true;
  return readers !== 'everyone' && readers.length > 0 && readers.every((id) => others.includes(id));
}

export function isKnown({ table: { creatures, scene }, gm }: Tabletop, address: string): boolean {
  const [thing, spot] = [thingIn(address), spotIn(address)];
  if (thing?.kind === 'creature') return creatures[thing.id]?.hidden === false;
  if (!spot || spot.scene !== scene?.id || (gm && gm.partyScene !== scene.id)) return false;
  return scene.fog === 'none' || covers(scene.explored, spot.at);
}

/** What the server would send the readers of a page, for its author to look over. `open` has the shops. */
export const asPlayers = (
  { top, journal, open }: { top: Tabletop; journal: Journal; open: string[] },
  { id, folder, text }: { id: string; folder: string; text: string },
): string =>
  asRead(openPartOf(text), ({ kind, target, anchor }) => {
    if (kind !== 'file')
      return pictureIn(target) || open.includes(target) || isKnown(top, target) ? target : null;
    if (isPictureName(target)) return escapedAddress(target);
    const meant = target ? journal.find(target, folder) : id;
    const isSent = meant === id || isBeside(journal.page(id), journal.page(meant ?? ''));
    return isSent ? `page:${meant}${anchor && escapedAddress(`#${anchor}`)}` : null;
  });
