import { MAP_LIMITS } from '@dodeca/maps';
import { z } from 'zod';
import { commandOf, creaturesSchema, idSchema, nameSchema, textSchema } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { placeSchema } from './map-commands.ts';

const [scene, exit, trigger, creature] = [idSchema, idSchema, idSchema, idSchema];

export const exitKind = z.enum(['stairs', 'ladder', 'doorway']);
/** What a player meets who tries an exit. */
export const exitWay = z.enum(['open', 'shut', 'ask']);
const end = z.strictObject({ scene, at: placeSchema });

const who = z.enum(['hero', 'group']);

const effect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('tell'), words: textSchema(LIMITS.wordsLength).optional() }),
  z.strictObject({ kind: z.literal('pause') }),
  z.strictObject({ kind: z.literal('passage'), note: idSchema }),
  z.strictObject({
    kind: z.literal('roll'),
    who,
    /** Those of the rule set's request for a roll, which checks them. */
    terms: z.record(z.string(), z.unknown()),
  }),
  z.strictObject({
    kind: z.literal('trap'),
    who,
    /** What the log calls it once it has sprung. */
    name: nameSchema,
    /** An ability's effects, which the rule set checks. */
    does: z.array(z.unknown()),
  }),
  z.strictObject({
    kind: z.literal('reveal'),
    creatures: creaturesSchema,
  }),
]);

export const triggerFields = {
  name: nameSchema,
  outline: z.array(placeSchema).min(3).max(MAP_LIMITS.points),
  /** It is sprung by opening a door in the outline, and not by walking in. */
  onDoor: z.boolean().optional(),
  repeats: z.boolean(),
  effects: z.array(effect).max(LIMITS.triggerEffects),
};

export type ExitKind = z.infer<typeof exitKind>;
export type ExitWay = z.infer<typeof exitWay>;
export type TriggerEffect = z.infer<typeof effect>;

export const dungeonCommands = [
  commandOf('pause', { on: z.boolean() }),
  commandOf('set-table', {
    /** Players open any door that their group sees. */
    farDoors: z.boolean().optional(),
    /** The table pauses by itself while no GM is connected. */
    selfPause: z.boolean().optional(),
  }),

  commandOf('link-exits', { kind: exitKind, ends: z.tuple([end, end]) }),
  /** Of one end. */
  commandOf('set-exit', {
    scene,
    exit,
    name: nameSchema.nullable().optional(),
    kind: exitKind.optional(),
    way: exitWay.optional(),
    at: placeSchema.optional(),
  }),
  /** Both ends go. */
  commandOf('remove-exit', { scene, exit }),
  commandOf('take-exit', { creature, exit, together: z.boolean().optional() }),
  /** For a hero who waits at an exit. Its player can only call it off. */
  commandOf('answer-exit', { creature, allow: z.boolean() }),

  commandOf('set-trigger', {
    scene,
    /** The GM picks it. */
    trigger,
    ...triggerFields,
    /** Left out, it stays as it is. */
    outline: triggerFields.outline.optional(),
  }),
  commandOf('arm-trigger', { scene, trigger, on: z.boolean() }),
  commandOf('remove-trigger', { scene, trigger }),
] as const;
