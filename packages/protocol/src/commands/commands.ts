import { MAP_LIMITS } from '@dodeca/maps';
import { z } from 'zod';
import { dungeonCommands } from './dungeon-commands.ts';
import {
  commandOf,
  creaturesSchema,
  idSchema,
  longTextSchema,
  nameSchema,
  textSchema,
} from '../fields.ts';
import { groupCommands } from './group-commands.ts';
import { journalCommands } from './journal-commands.ts';
import { LIMITS } from '../limits.ts';
import { laidAreaSchema, mapCommands, placeSchema } from './map-commands.ts';
import { peopleCommands, sideSchema } from './people-commands.ts';
import { rollTableCommands } from './roll-table-commands.ts';
import { facesSchema, talkCommands } from './talk-commands.ts';
import { typingCommands } from './typing-commands.ts';

const id = idSchema;
const creatures = creaturesSchema;

const words = textSchema(LIMITS.wordsLength).optional();
const targets = z.array(id).min(1).max(LIMITS.targets);
/** What the targets were picked with. The GM is told of any hidden creature under it. */
const area = laidAreaSchema.optional();
/** The GM lifts the token over any trigger. */
const lift = z.boolean().optional();
/** It was sent before the last move was answered. */
const ahead = z.literal(true).optional();

const initiative = z
  .number('must be a number')
  .min(-9999, 'must be from −9,999 to 9,999')
  .max(9999, 'must be from −9,999 to 9,999');

const missedModifier = z.strictObject({
  creature: id,
  name: textSchema(30),
  amount: z
    .int('must be a whole number')
    .min(-20, 'must be from −20 to 20')
    .max(20, 'must be from −20 to 20'),
  /** One of the rule set's occasions, such as "attack". */
  on: id,
});

export type MissedModifier = z.infer<typeof missedModifier>;

const plainCommand = z.discriminatedUnion(
  'type',
  [
    commandOf('set-knocking', { on: z.boolean() }),
    commandOf('admit', { seat: id }),
    commandOf('remove-seat', { seat: id }),
    commandOf('renew-links', {
      links: z.array(z.enum(['player', 'spectator', 'recovery'])).min(1),
    }),
    commandOf('restore-seat', { seat: id }),
    commandOf('hand-over', { seat: id }),
    commandOf('cancel-handover', { seat: id }),
    commandOf('pair-device', { on: z.boolean() }),
    commandOf('answer-claim', { seat: id, device: id, admit: z.boolean() }),
    commandOf('sign-out', { device: id }),
    commandOf('set-role', { seat: id, role: z.enum(['gm', 'player']) }),
    /** `name` is what the sender is called from then on, as a player. */
    commandOf('give-table', { seat: id, name: nameSchema }),
    commandOf('rename-table', { name: textSchema(LIMITS.tableNameLength) }),
    /** Lets everyone replay the campaign as the GM saw it. */
    commandOf('open-everything', { on: z.boolean() }),

    commandOf('add-hero', { hero: id }),
    commandOf('take-hero', { creature: id }),
    commandOf('lend', { creature: id, to: id.nullable() }),
    commandOf('place', {
      monster: id,
      count: z.int().min(1).max(LIMITS.placedAtOnce),
      hidden: z.boolean().optional(),
      /** Left out, foes. */
      side: sideSchema.optional(),
      /** In the scene that the GM has open. Left out, where monsters arrive in it. */
      at: placeSchema.optional(),
    }),
    commandOf('rename', { creature: id, name: nameSchema }),
    commandOf('disguise', { creature: id, alias: nameSchema.nullable() }),
    commandOf('note', {
      creature: id,
      text: longTextSchema(LIMITS.noteLength),
      /** What the edit began from. Changes made since then are merged with it. */
      base: longTextSchema(LIMITS.noteLength).optional(),
    }),
    commandOf('hide', { creatures, on: z.boolean() }),
    commandOf('remove', { creatures }),

    commandOf('copy', {
      creatures: z.array(id).min(1).max(LIMITS.placedAtOnce),
      /** For those that stand in another scene. Without `at`, where monsters arrive in it. */
      into: z.strictObject({ scene: id, at: placeSchema.optional() }).optional(),
    }),
    commandOf('resize', { creatures, size: z.int().min(1).max(MAP_LIMITS.tokenSize) }),
    /** The id of an uploaded picture. */
    commandOf('set-face', { creatures, face: id.nullable() }),
    commandOf('move', { creature: id, to: placeSchema, lift, ahead }),
    commandOf('move-group', {
      moves: z
        .array(z.strictObject({ creature: id, to: placeSchema }))
        .min(1)
        .max(LIMITS.creaturesInScene),
      lift,
      ahead,
    }),
    ...groupCommands,
    ...mapCommands,
    ...dungeonCommands,
    ...peopleCommands,
    ...talkCommands,
    ...journalCommands,
    ...typingCommands,
    ...rollTableCommands,
    commandOf('show-map', { on: z.boolean() }),

    commandOf('start-fight', {}),
    commandOf('end-fight', {}),
    commandOf('set-fighting', { creatures, on: z.boolean() }),
    commandOf('plan', {
      round: z.int(),
      creatures,
      /** Left out, each creature uses the first attack that it can. */
      action: id.optional(),
      targets: z.union([targets, z.enum(['nearest', 'spread'])]).optional(),
      area,
      words,
    }),
    commandOf('repeat', { round: z.int(), creatures }),
    commandOf('unplan', { round: z.int(), creatures }),
    commandOf('order-tie', { creatures }),
    commandOf('set-initiative', { creatures, initiative: initiative.nullable() }),
    commandOf('move-turn', { creatures, before: id.nullable() }),
    commandOf('end-turn', { round: z.int(), creatures, on: z.boolean().optional() }),
    commandOf('next', { step: id }),
    commandOf('play-phase', { step: id }),
    commandOf('auto-play', { on: z.boolean() }),

    /** `creatures` and `command` are the `spill` of that entry of the GM's log. */
    commandOf('include', { entry: id, creatures, command: z.unknown() }),
    commandOf('do', { creature: id, deed: id, targets: targets.optional(), area, words }),

    commandOf('set-habit', { creature: id, habit: id, answer: id }),
    commandOf('set-reaction-time', { seconds: z.int().min(0).max(600) }),
    commandOf('time-out', { prompt: id }),
    commandOf('answer', { prompt: id, option: id, words, faces: facesSchema.optional() }),
    commandOf('abandon', { prompt: id }),

    commandOf('undo', { action: id }),
    commandOf('redo', { action: id }),
    commandOf('rewind', { action: id }),
    commandOf('take-back', { action: id }),
    commandOf('correct', {
      action: id,
      /** Left out, they stay as they were. */
      targets: targets.optional(),
      /** All of them, with those of an earlier correction. */
      modifiers: z.array(missedModifier).max(LIMITS.missedModifiers),
    }),

    /** Checked against the rule set's own schema. */
    commandOf('rules', { command: z.unknown() }),
  ],
  'is not a known command',
);

export const commandSchema = z.discriminatedUnion(
  'type',
  [plainCommand, commandOf('allow', { command: plainCommand })],
  'is not a known command',
);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** The sender picks the id, and may send the envelope again until it is answered. */
export const envelopeSchema = z.strictObject({ id, command: commandSchema });
export type Envelope = z.infer<typeof envelopeSchema>;
