import { isUse, readUse } from '@dodeca/adventuring';
import { flagSchema, oneOf } from '@dodeca/adventuring/public';
import type { Creature, Field, Instruction } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { z } from 'zod';
import type { Sheet } from '../creatures/sheet.ts';
import { hasClass } from '../creatures/traits.ts';
import type { XDiceEvent } from '../features.ts';
import { weaponsOf } from '../gear/equipment.ts';
import { TRADITIONS } from '../spells/spell.ts';
import { findSpell, tablesOf } from '../tables/tables.ts';
import type { World } from '../world.ts';

// Turns an encounter file's order into the ids of options. Whether they are open is the rules' word.

const flag = flagSchema.default(false);

const stylesSchema = z.strictObject({
  backstab: flag,
  bashHeads: flag,
});
const biteSchema = z.strictObject({ attack: z.string('must be text') });

export function readInstruction(
  order: Field,
  { id: creature, sheet }: Creature<Sheet>,
  targets: CreatureId[],
  world: World,
): Instruction<XDiceEvent> {
  const plain = { deeds: [], events: [] };
  const [attack, cast] = [order.at('attack').value, order.at('cast').value];
  if (isUse(order)) return readUse(order, sheet, targets);
  const spell = typeof cast === 'string' ? findSpell(world, cast) : null;
  if ((attack !== undefined || spell?.target === 'foe') && targets.length === 0) {
    order.at('targets').refuse('must name at least one combatant');
  }
  if (sheet.kind === 'monster') {
    order.read(biteSchema);
    return { ...plain, actions: ['attack'] };
  }
  if (cast !== undefined) {
    const { spells } = tablesOf(world);
    const ids = TRADITIONS.flatMap((tradition) => spells[tradition].map(({ id }) => id));
    const id = order.read(z.strictObject({ cast: oneOf([...ids, 'turn-undead']) })).cast;
    return { ...plain, actions: [spell ? `cast-${id}` : id] };
  }

  const arms = weaponsOf(sheet).filter(({ item }) => item);
  const schema = stylesSchema.extend({
    attack: oneOf(['melee', 'missile', ...arms.map(({ name }) => name)]),
  });
  const { attack: named, backstab, bashHeads } = order.read(schema);
  const own = arms.find(({ name }) => name === named);
  const reach = own?.reach ?? named;
  if (backstab && reach !== 'melee') order.at('backstab').refuse('needs a melee attack');
  if (backstab && !hasClass(sheet, 'thief'))
    order.at('backstab').refuse('needs a level as a Thief');
  const weapon = own?.id ?? (reach === 'melee' ? 'sword' : 'sling');
  const effect = { kind: 'unnoticed', until: null } as const;
  return {
    ...plain,
    // After its Backstab a Thief has been seen, and fights on.
    actions: [
      ...(backstab ? [`backstab-${weapon}`] : []),
      bashHeads ? `bash-heads-${weapon}` : weapon,
    ],
    events: backstab ? [{ type: 'effect-set', creature, id: 'unnoticed', effect }] : [],
  };
}
