import type { Point } from '@dodeca/maps';
import type { Command, GroupCard } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';

/** Whom the GM's buttons move. */
export const partyName = ({ table }: Tabletop): string => table.group ?? 'the party';

/** Brings the party to a place. While that is split, it is one group: by default the one on screen. */
export function bringing(
  top: Tabletop,
  place: { scene: string; at?: Point },
  group: GroupCard | undefined = top.groups.find(({ open }) => open),
): Command {
  const able = group?.heroes.filter((id) => !top.table.creatures[id]?.benched);
  // With all of them on the bench, the refusal says so.
  const creatures = able?.length === 0 ? group?.heroes : able;
  return { type: 'bring-party', ...place, ...(creatures && { creatures }) };
}
