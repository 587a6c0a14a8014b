import { type Door, isNearDoor } from '@dodeca/maps';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';

/** Why this seat cannot open or shut a door, as far as it knows. Only the server has all the walls. */
export function barToDoor({ gm, seat, table }: Tabletop, { line }: Door): string | undefined {
  if (gm || !seat) return undefined;
  if (table.paused) return 'The game is paused';
  const isNear = Object.entries(seat.controls).some(([id, { hiddenAt }]) => {
    const [creature, at] = [table.creatures[id], table.tokens[id] ?? hiddenAt];
    return creature?.footing === 'standing' && at && isNearDoor(line, at, creature.size);
  });
  return table.farDoors || isNear ? undefined : 'Walk up to it first';
}
