// Turns an encounter file's order into the ids of options. Whether they are open is the rules' word.
import { isUse, readUse } from '@dodeca/adventuring';
import { either, flagSchema, oneOf, ownItemsOn, sameWord } from '@dodeca/adventuring/public';
import type { Creature, Field, Instruction } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { z } from 'zod';
import { monsterAttacks } from '../combat/monster-attacks.ts';
import { SCORE_IDS } from '../creatures/scores.ts';
import type { Hero, Monster, Sheet } from '../creatures/sheet.ts';
import { boostId } from '../creatures/traits.ts';
import type { DungeonEvent } from '../features.ts';
import { WEAPON_IDS } from '../gear/weapons.ts';
import { SPELL_IDS } from '../talents/spells.ts';
import { SUMMON } from './ideas.ts';

type Read = Instruction<DungeonEvent>;

export const flag = flagSchema.optional();

const shared = { boost: oneOf(SCORE_IDS).optional(), sneak: flag, warlock: flag };

const stylesSchema = z.strictObject({
  power: oneOf(['double-shot', 'triple']).optional(),
  ammunition: oneOf(['lead-bullet']).optional(),
  score: oneOf(['strength', 'dexterity']).optional(),
  ...shared,
});

type AttackOrder = z.infer<typeof stylesSchema> & { attack: string };
type CastOrder = Pick<AttackOrder, keyof typeof shared> & { cast: string };

const biteSchema = z.strictObject({ attack: z.string('must name one of its attacks') });

function monsterOrder(order: Field, monster: Monster): string[] {
  const { attack } = order.read(biteSchema);
  const attacks = monsterAttacks(monster.attacks);
  const found = attacks.find(({ name }) => name.toLowerCase() === attack.trim().toLowerCase());
  if (found) return [found.id];
  const names = either(attacks.map(({ name }) => `"${name}"`));
  return order
    .at('attack')
    .refuse(`is "${attack}", but it has ${names ? `only ${names}` : 'none'}`);
}

/** An own weapon is named in the file, and has its id here. */
function readAttack(field: Field, hero: Hero): AttackOrder {
  const arms = ownItemsOn(hero).filter(({ weapon }) => weapon);
  const named = field.at('attack').value;
  const own = arms.find(({ name }) => typeof named === 'string' && sameWord(name, named));
  const styles = field.without('attack').read(stylesSchema);
  const known = oneOf([...WEAPON_IDS, 'unarmed', 'torch', ...arms.map(({ name }) => name)]);
  return { ...styles, attack: own?.id ?? field.at('attack').read(known) };
}

function readCast(field: Field, { ownSpells = [] }: Hero): CastOrder {
  const cast = oneOf([...SPELL_IDS, 'control', ...ownSpells.map(({ id }) => id)]);
  return field.read(z.strictObject({ cast, ...shared }));
}

function attackIds(hero: Hero, order: AttackOrder): string[] {
  const { attack, ammunition, power, score = 'strength' } = order;
  const id = [attack, ammunition, power].filter(Boolean).join('-');
  // Only a Thief's Melee/Close comes in two ways; for all else the weapon sets the score.
  return hero.role === 'thief' ? [`${id}-${score}`, id] : [id];
}

function castIds(field: Field, cast: string): string[] {
  if (cast === 'armor') field.refuse('cannot be armor, which is a reaction. Use castArmor');
  if (cast === 'claw') return ['claw', 'wrave-claw'];
  if (cast === 'summon') return [SUMMON];
  return cast.startsWith('boost-') ? ['wait'] : [cast];
}

function heroOrder(field: Field, id: CreatureId, hero: Hero, [target]: CreatureId[]): Read {
  const order =
    field.at('cast').value === undefined ? readAttack(field, hero) : readCast(field, hero);
  const boosts = 'cast' in order && order.cast.startsWith('boost-') ? [order.cast] : [];
  // An order is obeyed whoever else strikes first.
  const effect = { kind: 'unaware', of: id, until: null, once: true } as const;
  return {
    actions: 'cast' in order ? castIds(field.at('cast'), order.cast) : attackIds(hero, order),
    deeds: [...boosts, ...(order.boost ? [boostId(order.boost)] : [])],
    events:
      order.sneak && target
        ? [{ type: 'effect-set', creature: target, id: `sneak-${id}`, effect }]
        : [],
  };
}

export function readInstruction(
  order: Field,
  { id, sheet }: Creature<Sheet>,
  targets: CreatureId[],
): Read {
  const [attack, cast] = [order.at('attack').value, order.at('cast').value];
  if (isUse(order)) return readUse(order, sheet, targets);
  const own =
    sheet.kind === 'hero' ? sheet.ownSpells?.find((spell) => spell.id === cast) : undefined;
  const aimed =
    attack !== undefined ||
    own?.target === 'foe' ||
    cast === 'claw' ||
    cast === 'burst' ||
    cast === 'control';
  if (aimed && targets.length === 0) order.at('targets').refuse('must name at least one combatant');
  if (sheet.kind === 'hero') return heroOrder(order, id, sheet, targets);
  return { actions: monsterOrder(order, sheet), deeds: [], events: [] };
}
