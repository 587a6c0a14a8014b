import {
  AREA_SHAPES,
  DIAGONALS,
  DOOR_KINDS,
  fine,
  FIXTURE_KINDS,
  GRIDS,
  INKS,
  lengthOf,
  MAP_LIMITS,
  PAINTS,
  PROP_KINDS,
  type FixtureKind,
  type Fixtures,
} from '@dodeca/maps';
import { z } from 'zod';
import {
  commandOf,
  creaturesSchema,
  folderSchema,
  idSchema,
  longTextSchema,
  textSchema,
} from '../fields.ts';
import { LIMITS } from '../limits.ts';

// Commands about scenes and what is on them. Places are in cells.

const { side } = MAP_LIMITS;
const OFF_THE_MAP = 'is off the map';
const measure = z
  .number()
  .min(-side, OFF_THE_MAP)
  .max(2 * side, OFF_THE_MAP)
  .overwrite(fine);
export const placeSchema = z.tuple([measure, measure]).readonly();

export const laidAreaSchema = z.strictObject({
  shape: z.enum(AREA_SHAPES),
  size: z.int().min(1).max(LIMITS.areaSize),
  from: placeSchema,
  towards: placeSchema,
  girth: z.number().positive().max(LIMITS.areaSize).optional(),
});

const scene = idSchema;
const at = placeSchema;
const points = (least: number): z.ZodArray<typeof at> =>
  z.array(at).min(least).max(MAP_LIMITS.points);
const line = z
  .tuple([measure, measure, measure, measure])
  .readonly()
  .refine((each) => lengthOf(each) > 0, 'has no length');
const cells = z.int().min(1, 'must be at least 1').max(side, `can be at most ${side} cells`);
const size = z.strictObject({ width: cells, height: cells });
const sceneName = textSchema(LIMITS.tableNameLength);

const shape = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('polygon'), corners: points(3) }),
  z.strictObject({ kind: z.literal('circle'), centre: at, radius: z.number().min(0.1).max(side) }),
  z.strictObject({
    kind: z.literal('stroke'),
    points: points(1),
    width: z.number().min(0.1).max(MAP_LIMITS.brushWidth),
  }),
]);

const AMOUNT = `must be from 0.001 to ${LIMITS.scaleAmount}`;
const amount = z.number(AMOUNT).min(0.001, AMOUNT).max(LIMITS.scaleAmount, AMOUNT);
const SIGHT = `must be a whole number from 1 to ${LIMITS.regionSight}`;

export const scaleSchema = z.strictObject({ size: amount, unit: textSchema(LIMITS.unitLength) });
export const regionSchema = z.strictObject({
  pace: amount,
  roadPace: amount,
  per: z.enum(['hour', 'day']),
  sight: z.int(SIGHT).min(1, SIGHT).max(LIMITS.regionSight, SIGHT),
});

const ofKind = <Kind extends FixtureKind, Value extends z.ZodType<Fixtures[Kind]>>(
  kind: Kind,
  value: Value,
): z.ZodObject<{ kind: z.ZodLiteral<Kind>; value: Value }, z.core.$strict> =>
  z.strictObject({ kind: z.literal(kind), value });

const fixture = z.discriminatedUnion('kind', [
  ofKind('walls', line),
  ofKind('doors', z.strictObject({ line, kind: z.enum(DOOR_KINDS), open: z.boolean() })),
  ofKind('stairs', z.strictObject({ line, width: z.number().min(0.5).max(20) })),
  ofKind(
    'props',
    z.strictObject({ kind: z.enum(PROP_KINDS), at, turn: z.int().min(0).max(359).optional() }),
  ),
  ofKind(
    'lights',
    z.strictObject({
      at,
      radius: z.number().min(0).max(MAP_LIMITS.lightRadius),
      color: z.string().regex(/^#[\da-f]{6}$/),
      flame: z.boolean(),
    }),
  ),
  /** It writes a page, and pins that. */
  z.strictObject({
    kind: z.literal('notes'),
    value: z.strictObject({
      at,
      text: z
        .string()
        .trim()
        .min(1, 'cannot be empty')
        .max(MAP_LIMITS.textLength, `can have at most ${MAP_LIMITS.textLength} characters`),
    }),
  }),
]);

const ink = z.enum(INKS);
const drawing = z.discriminatedUnion('form', [
  z.strictObject({ form: z.literal('path'), points: points(2), ink }),
  z.strictObject({ form: z.enum(['line', 'box', 'ring']), points: z.array(at).length(2), ink }),
  z.strictObject({
    form: z.literal('label'),
    points: z.array(at).length(1),
    ink,
    text: textSchema(LIMITS.tableNameLength),
  }),
]);

const meaning = z.union([
  z.strictObject({ door: idSchema }),
  z.strictObject({
    monsters: creaturesSchema,
    place: at.optional(),
  }),
]);

/** A scene from a pack is held to them too. */
export const SCENE_PARTS = { cells, sceneName, fixture, drawing, meaning };

export const FOGS = ['none', 'hand', 'sight'] as const;
export type Fog = (typeof FOGS)[number];

export const mapCommands = [
  commandOf('new-scene', {
    name: sceneName,
    size,
    kind: z.enum(['dungeon', 'outdoors', 'region']).optional(),
  }),
  commandOf('generate-scene', {
    name: sceneName,
    seed: textSchema(LIMITS.nameLength),
    size: z.enum(['small', 'medium', 'large', 'huge']),
    stocked: z.boolean(),
  }),
  commandOf('set-scene', {
    scene,
    name: sceneName.optional(),
    grid: z.enum(GRIDS).optional(),
    fog: z.enum(FOGS).optional(),
    dark: z.boolean().optional(),
    size: size.optional(),
    /** With null, each of these three goes. */
    scale: scaleSchema.nullable().optional(),
    diagonals: z.enum(DIAGONALS).nullable().optional(),
    region: regionSchema.nullable().optional(),
  }),
  commandOf('fit-picture', {
    scene,
    box: z.strictObject({
      left: z.number().min(-1).max(1),
      top: z.number().min(-1).max(1),
      right: z.number().min(1),
      bottom: z.number().min(1),
    }),
    /** Walls, tokens and fog stay in their cells, instead of going along with the picture. */
    alone: z.boolean().optional(),
  }),
  commandOf('open-scene', { scene }),
  commandOf('bring-party', {
    scene,
    at: at.optional(),
    /** Only these heroes go, with their followers, as a group of their own. */
    creatures: creaturesSchema.optional(),
  }),
  commandOf('copy-scene', { scene }),
  commandOf('delete-scene', { scene }),
  commandOf('file-scenes', {
    /** With an empty name, a scene is in no folder. */
    folders: z
      .array(z.strictObject({ scene, folder: folderSchema }))
      .min(1)
      .max(MAP_LIMITS.scenes),
  }),

  commandOf('paint', {
    scene,
    paint: z.enum(PAINTS),
    shapes: z.array(shape).min(1).max(50),
    /** The corners of a house that goes in the same step, as when one is built again at another size. */
    replacing: z.array(at).max(4).optional(),
  }),
  /** With an id, it replaces that one. */
  commandOf('put', {
    scene,
    id: idSchema.optional(),
    fixture,
    /** The text that a note's edit began from. Changes made since then are merged with it. */
    base: longTextSchema(MAP_LIMITS.textLength).trim().optional(),
  }),
  commandOf('reshape-walls', {
    scene,
    changes: z
      .array(
        z.strictObject({
          kind: z.enum(['walls', 'doors']),
          id: z.string().regex(/^[a-z0-9][a-z0-9-]{0,99}$/, 'is not an id'),
          /** Where the sender saw it. */
          line,
          /** None erases it, and two split it. */
          into: z.array(z.strictObject({ kind: z.enum(['wall', ...DOOR_KINDS]), line })).max(2),
        }),
      )
      .min(1)
      .max(LIMITS.wallsAtOnce, `can be at most ${LIMITS.wallsAtOnce} at once`),
  }),
  commandOf('point-button', {
    scene,
    note: idSchema,
    /** As it is written in the note. */
    link: longTextSchema(MAP_LIMITS.textLength),
    meaning,
  }),
  commandOf('erase', {
    scene,
    kind: z.enum(FIXTURE_KINDS),
    ids: z.array(idSchema).min(1).max(MAP_LIMITS.fixtures),
  }),
  commandOf('set-start', { scene, side: z.enum(['party', 'foes']), at }),
  commandOf('windows-to-doors', { scene }),
  commandOf('swing-door', {
    scene,
    door: idSchema,
    open: z.boolean(),
    /** The GM opens it without springing its triggers. */
    lift: z.boolean().optional(),
  }),
  commandOf('draw', { scene, drawing }),
  commandOf('set-fog', {
    scene,
    revealed: z.boolean(),
    area: z.union([z.strictObject({ room: at }), z.strictObject({ outline: points(3) })]),
  }),
] as const;

export const signalSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['ping', 'gather']), scene, at }),
  z.strictObject({ kind: z.literal('ruler'), scene, ends: z.tuple([at, at]).nullable() }),
  z.strictObject({ kind: z.literal('area'), scene, area: laidAreaSchema.nullable() }),
]);

/** Shown to the others for a moment, and never stored. */
export type Signal = z.infer<typeof signalSchema>;
