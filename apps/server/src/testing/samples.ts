// Commands made up from the schemas themselves, so that a new one is tried without anyone listing it.

import type { Dice } from '@dodeca/dice';
import type { RuleSet } from '@dodeca/engine';
import { oneOf } from '@dodeca/engine/testing';
import { type Command, commandSchema } from '@dodeca/protocol';
import { z } from 'zod';

type Shape = z.core.JSONSchema.JSONSchema;

const branchesOf = (shape: Shape): Shape[] =>
  (shape.oneOf ?? shape.anyOf)?.flatMap(branchesOf) ?? [shape];

const WORDS = ['1d6', 'Grik', 'torch', 'hp', '#aabbcc', 'arrow', 'goblin'];

/** `ids` are put wherever an id is wanted. */
function sampleOf(shape: Shape, roll: Dice, ids: string[]): unknown {
  const one = oneOf(branchesOf(shape), roll)!;
  const within = (part: unknown) => sampleOf(part as Shape, roll, ids);
  if ('const' in one) return one.const;
  if (one.enum) return oneOf(one.enum, roll);
  switch ([one.type].flat()[0]) {
    case 'object': {
      const fields = Object.entries(one.properties ?? {}).filter(
        ([name]) => one.required?.includes(name) || roll(2) === 1,
      );
      return Object.fromEntries(fields.map(([name, part]) => [name, within(part)]));
    }
    case 'array':
      return (
        one.prefixItems?.map(within) ??
        Array.from({ length: Math.max(one.minItems ?? 0, roll(2)) }, () => within(one.items))
      );
    case 'string':
      return oneOf(
        one.pattern?.startsWith('^[a-z0-9]') ? ids : [...WORDS, ...ids.slice(0, 1)],
        roll,
      );
    case 'integer':
    case 'number':
      return Math.min(one.maximum ?? Infinity, Math.max(one.minimum ?? -Infinity, roll(12)));
    case 'boolean':
      return roll(2) === 1;
    default:
      return null;
  }
}

export interface Kind {
  /** A rule set's own commands are marked with a star. */
  name: string;
  /** Undefined if many tries gave none that the schema takes. */
  sample(roll: Dice, ids: string[]): Command | undefined;
}

/** What a schema's refinements want, and its shape does not say. */
function mended(
  command: Record<string, unknown>,
  sample: (type: string) => Record<string, unknown>,
) {
  if (command.type === 'import-monsters')
    return { ...command, monsters: [sample('save-monster').monster] };
  if (command.type === 'import-onto-sheet')
    return { ...command, fields: [], monsters: [{ name: 'Rat', values: {} }] };
  const own = { id: 'house-zap', name: 'Zap', text: 'It crackles.', does: [] };
  if (command.type === 'set-spell')
    return { ...command, spell: { ...(command.spell as object), ...own } };
  if (command.type === 'set-power') return { ...command, power: own };
  if (command.type === 'delete-spell' || command.type === 'delete-power')
    return { ...command, id: own.id };
  if (!command.build) return command;
  const { ownSpells: _, ownPower: __, ...build } = command.build as Record<string, unknown>;
  return { ...command, build: build.order ? { ...build, order: [0, 1, 2, 3, 4, 5] } : build };
}

function kindsIn(schema: z.ZodType, mark: string, wrap: (command: unknown) => unknown): Kind[] {
  const shapes = branchesOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
  const typeOf = (shape: Shape) => {
    const type = shape.properties!.type as Shape;
    return type.const ?? type.enum?.join(' or ');
  };
  return shapes.map((shape) => ({
    name: `${mark}${typeOf(shape)}`,
    sample(roll, ids) {
      const raw = (type: unknown) =>
        sampleOf(
          shapes.find((each) => typeOf(each) === type)!,
          roll,
          ids,
        ) as Record<string, unknown>;
      for (let tries = 0; tries < 300; tries++) {
        const command = mended(raw(typeOf(shape)), raw);
        if (schema.safeParse(command).success) return wrap(command) as Command;
      }
      return undefined;
    },
  }));
}

export const commandKinds = (rules: RuleSet): Kind[] => [
  ...kindsIn(commandSchema, '', (command) => command).filter(({ name }) => name !== 'rules'),
  ...kindsIn(rules.commands, '*', (command) => ({ type: 'rules', command })),
];

const ODDITIES = [
  null,
  true,
  -1,
  0,
  0.5,
  1e308,
  -1e9,
  '',
  ' ',
  '__proto__',
  'constructor',
  '\u0000',
  '\ud800',
  "'; --",
  'x'.repeat(5000),
  [],
  [[]],
  {},
  { length: 1e9 },
];

/** The value with one part of it, at any depth, replaced or left out. */
export function spoilt(value: unknown, roll: Dice): unknown {
  const key =
    typeof value === 'object' && value !== null && roll(6) > 1
      ? oneOf(Object.keys(value), roll)
      : undefined;
  if (key === undefined) return roll(10) === 1 ? undefined : oneOf(ODDITIES, roll);
  const copy = structuredClone(value) as Record<string, unknown>;
  copy[key] = spoilt(copy[key], roll);
  return copy;
}

/** The bytes cut short, or with a few of them changed. */
export function mangled(bytes: Uint8Array, roll: Dice): Uint8Array {
  if (roll(3) === 1) return bytes.slice(0, roll(bytes.length) - 1);
  const copy = Uint8Array.from(bytes);
  for (let count = roll(4); count > 0; count--) copy[roll(copy.length) - 1] = roll(256) - 1;
  return copy;
}
