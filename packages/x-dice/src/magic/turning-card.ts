import { namesOf } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import { strong, type CreatureId, type Line, type Telling } from '@dodeca/protocol';
import { joined } from '../rolls/lines.ts';
import { poolRow, type PoolRoll } from '../rolls/pool-roll.ts';

export interface UndeadTurned {
  type: 'undead-turned';
  cleric: CreatureId;
  roll: PoolRoll;
  turned: CreatureId[];
  destroyed: CreatureId[];
  mark: string;
}

export function tellTurning(
  { cleric, roll, turned, destroyed, mark }: UndeadTurned,
  lens: Lens,
): Telling | null {
  const who = lens.who(cleric);
  if (!who) return null;
  const sentence = (ids: CreatureId[], one: string, many: string): Line => {
    const known = ids.flatMap((id) => lens.who(id) ?? []);
    return known.length === 0
      ? []
      : [`${namesOf(known)} `, strong(known.length === 1 ? one : many)];
  };
  const fates = joined([
    sentence(destroyed, 'is destroyed', 'are destroyed'),
    sentence(turned, 'flees', 'flee'),
  ]);
  const worked = fates.length > 0;
  const outcome = worked ? fates : ['Nothing gives way'];
  return {
    line: [strong(who.name), ' turns undead. ', ...outcome],
    mark,
    card: {
      title: `${who.name} turns undead`,
      verdict: worked ? { word: 'Turned', tone: 'good' } : { word: 'No effect', tone: 'bad' },
      rolls: [poolRow(who, `${roll.faces.length} MD`, roll, worked)],
      ruling: worked ? 'The weakest first, up to as many HD as the total' : null,
      damage: null,
      outcome,
    },
  };
}
