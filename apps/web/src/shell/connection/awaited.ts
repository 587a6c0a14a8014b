import type { Seen } from '@dodeca/client';
import type { CreatureId } from '@dodeca/protocol';
import { actingIn, hasBegun } from './acting.ts';

/** Names what the table is waiting for from this seat, so that one wait can be told from the next. */
export function awaitedOf({ table, seat }: Seen): string | null {
  if (!table || !seat) return null;
  const isMine = (id: CreatureId): boolean => {
    const { lentTo = null, owner = null } = table.creatures[id] ?? {};
    const player = table.seats[lentTo ?? owner ?? ''];
    return seat.gm ? player?.role !== 'player' : id in seat.controls;
  };
  const prompt = seat.prompts.find(({ creature, forGm }) => (seat.gm && forGm) || isMine(creature));
  if (prompt) return prompt.id;
  const { fight } = table;
  if (!fight) return null;
  if (fight.list && hasBegun(fight)) {
    // A player is awaited until they end their turn, and the GM from then on.
    const up = actingIn(fight).find((id) =>
      fight.combatants[id]?.acted ? seat.gm && !isMine(id) : !seat.gm && isMine(id),
    );
    return up ? `turn ${fight.round} ${up}` : null;
  }
  return !seat.gm && fight.unready.some(isMine) ? `round ${fight.round}` : null;
}

/** Whether someone waits for this seat to let them in. */
export const isAtTheDoor = ({ seat }: Seen): boolean =>
  Object.keys(seat?.gm?.knocking ?? {}).length + (seat?.keys?.claimants.length ?? 0) > 0;
