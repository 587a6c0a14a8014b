import type { Blueprint, Entrant, Field, Instruction } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { z } from 'zod';
import { isKindly, sameWord } from '../abilities/ability.ts';
import { type Gifted, heldFor } from '../abilities/held.ts';
import { type Authored, nameKey } from '../monsters/own-monsters.ts';
import { either } from '../names.ts';
import { flagSchema } from '../schemas.ts';
import type { OptionList } from '../settings/options.ts';

const optionsSchema = z.record(z.string(), flagSchema, 'must be an object').default({});

/** The options of an encounter file, over the usual ones. */
export function readOptions<Id extends string>(
  { ids, usual }: OptionList<Id>,
  field: Field,
): Record<Id, boolean> {
  const options = field.read(optionsSchema);
  const stray = Object.keys(options).find((id) => !Object.hasOwn(usual, id));
  if (stray !== undefined) field.at(stray).refuse(`is not one of ${either(ids)}`);
  return { ...usual, ...options };
}

const monsterSchema = z.strictObject({ monster: z.unknown(), order: z.unknown().optional() });

/** A combatant that is a monster: by its id in the bestiary, or as a stat block. */
export function readMonster<Sheet>(
  combatant: Field,
  bestiary: Blueprint<Sheet>[],
  readBlock: (field: Field) => { kind: string; sheet: Sheet },
): Entrant<Sheet> {
  const { monster } = combatant.read(monsterSchema);
  const field = combatant.at('monster');
  const entrant = { character: false, habits: {} };
  if (typeof monster !== 'string') return { ...entrant, art: 'cowled', ...readBlock(field) };
  const ids = bestiary.map(({ id }) => id);
  const { art, sheet } =
    bestiary[ids.indexOf(monster)] ??
    field.refuse(`is "${monster}", which is not in the bestiary: ${ids.join(', ')}`);
  return { ...entrant, kind: monster, art, sheet };
}

/** For `Rehearser.withMonster`. It takes the place of any that has its name, as it would if saved. */
export const withMonsterOf =
  <Monster extends Authored>(schema: z.ZodType<Monster>) =>
  <World extends { monsters: Record<string, Monster> }>(
    world: World,
    field: Field,
  ): { world: World; id: string } => {
    const [id, monster] = ['on-trial', field.read(schema)];
    const others = Object.entries(world.monsters).filter(
      ([, other]) => nameKey(other) !== nameKey(monster),
    );
    return { id, world: { ...world, monsters: { ...Object.fromEntries(others), [id]: monster } } };
  };

/** An order is to attack, to cast or to use an ability. */
export function isUse(order: Field): boolean {
  const [kind, second] = ['attack', 'cast', 'use'].filter(
    (key) => order.at(key).value !== undefined,
  );
  if (!kind || second) order.refuse('needs one of attack, cast and use');
  return kind === 'use';
}

const useSchema = z.strictObject({ use: z.string('must name one of its abilities') });

/** An order that takes an ability by its name. */
export function readUse(order: Field, sheet: Gifted, targets: CreatureId[]): Instruction<never> {
  const { use } = order.read(useSchema);
  const held = heldFor(sheet, 'turn');
  const names = either(held.map(({ ability }) => `"${ability.name}"`));
  const { key, ability } =
    held.find((each) => sameWord(each.ability.name, use.trim())) ??
    order
      .at('use')
      .refuse(`is "${use}", but for a turn it has ${names ? `only ${names}` : 'none'}`);
  if (ability.to === 'other' && !isKindly(ability.does) && targets.length === 0)
    order.at('targets').refuse('must name at least one combatant');
  return { actions: [key], deeds: [], events: [] };
}
