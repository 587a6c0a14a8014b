// Reads an encounter file. What a combatant or an order may say is the rule set's to read.
import { type Camp, type CreatureId, LIMITS, nameSchema } from '@dodeca/protocol';
import { z } from 'zod';
import type { TableEvent } from '../assembly/features.ts';
import { fold } from '../assembly/fold.ts';
import { FOE, newCreature } from '../game/creatures/placing.ts';
import { firstScene } from '../game/scenes/first-scene.ts';
import { Field } from '../kernel/field.ts';
import type { Order, Rehearser } from '../kernel/rehearser.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import { type Creature, EMPTY_TABLE } from '../kernel/state.ts';
import { MOST_ROUNDS, type Staging } from './staging.ts';

const MOST_COMBATANTS = 200;
const ROUNDS = `must be a whole number from 1 to ${MOST_ROUNDS}`;
const label = z.string('must be text').normalize().pipe(nameSchema);

const fileSchema = z.strictObject(
  {
    $schema: z.string().optional(),
    rules: z.string('must name a rule set'),
    options: z.unknown().optional(),
    house: z.unknown().optional(),
    rounds: z.int(ROUNDS).min(1, ROUNDS).max(MOST_ROUNDS, ROUNDS).optional(),
    combatants: z
      .array(z.looseObject({ name: label, side: label }, 'must be an object'), 'must be a list')
      .min(1, 'cannot be empty')
      .max(MOST_COMBATANTS, `can list at most ${MOST_COMBATANTS}`),
  },
  'must be an object with rules and combatants',
);

const orderSchema = z.looseObject(
  {
    targets: z
      .array(label, 'must be a list of names')
      .max(LIMITS.targets, `can list at most ${LIMITS.targets}`)
      .default([]),
  },
  'must be "wait", or an object with targets and what to do to them',
);

export interface Encounter {
  rules: RuleSet;
  staging: Staging;
}

/**
 * A table has two sides, and a file any number. In a fight the rules only ask whether two sides are
 * the same, so the further ones get names of their own.
 */
const sideAt = (index: number): Camp => (['party', 'foes'][index] ?? `side-${index}`) as Camp;

function readOrder(
  rehearser: Rehearser,
  field: Field,
  actor: Creature,
  ids: Map<string, CreatureId>,
  world: unknown,
): { order: Order; events: unknown[] } {
  if (field.value === 'wait') return { order: { actions: [], deeds: [], targets: [] }, events: [] };
  const targets = field.read(orderSchema).targets.map((name, index) => {
    const target = field.at('targets').at(index);
    return ids.get(name) ?? target.refuse(`is "${name}", but no combatant has that name`);
  });
  const { events, ...order } = rehearser.instruction(
    field.without('targets'),
    actor,
    targets,
    world,
  );
  return { order: { ...order, targets }, events };
}

/** Throws `BadEncounter` at the first thing that is wrong. */
export function readEncounter(ruleSets: readonly RuleSet[], json: unknown): Encounter {
  const root = new Field(json);
  const file = root.read(fileSchema);
  const known = ruleSets.filter(({ rehearser }) => rehearser);
  const rules = known.find(({ id }) => id === file.rules);
  if (!rules?.rehearser) {
    const ids = known.map(({ id }) => id).join(' and ');
    return root.at('rules').refuse(`is "${file.rules}", but only fights of ${ids} can be played`);
  }
  const { rehearser } = rules;
  const world = rehearser.world(root.at('options'), root.at('house'));
  const labels = [...new Set(file.combatants.map(({ side }) => side))];
  if (labels.length === 1 && file.rounds === undefined) {
    root.at('combatants').refuse('are all on one side. Add another side, or give rounds');
  }

  const ids = new Map<string, CreatureId>();
  const entries = file.combatants.map(({ name, side }, index) => {
    const field = root.at('combatants').at(index).of(name);
    if (ids.has(name)) field.at('name').refuse('is taken by an earlier combatant');
    const id = `combatant-${index}`;
    ids.set(name, id);
    const { kind, character, habits, ...look } = rehearser.entrant(
      field.without('name', 'side'),
      world,
    );
    const manner = { ...FOE, side: sideAt(labels.indexOf(side)) };
    const creature = { ...newCreature(id, { ...look, id: kind, name }, manner), habits };
    return { creature, character, order: field.at('order') };
  });

  const orders: Staging['orders'] = {};
  const events: TableEvent[] = [
    { type: 'world-made', world },
    ...firstScene('stage'),
    { type: 'map-shown', on: false },
    {
      type: 'placed',
      scene: 'stage',
      arrivals: entries.map(({ creature }) => ({ creature, at: [0, 0] })),
      quietly: true,
    },
  ];
  for (const { creature, order: field } of entries) {
    if (field.value === undefined) continue;
    const read = readOrder(rehearser, field, creature, ids, world);
    orders[creature.id] = read.order;
    events.push(...read.events.map((event) => ({ type: 'ruled', event }) as const));
  }

  const precedence = entries
    .toSorted((a, b) => Number(b.character) - Number(a.character))
    .map(({ creature }) => creature.id);
  const staging = {
    state: fold(rules, EMPTY_TABLE, events),
    cast: [...ids.values()],
    sides: labels.map((label, index) => ({ side: sideAt(index), label })),
    orders,
    precedence,
    rounds: file.rounds ?? MOST_ROUNDS,
  };
  return { rules, staging };
}
