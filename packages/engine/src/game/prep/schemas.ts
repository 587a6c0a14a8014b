// A pack is a stranger's, so each part of it is held to what the GM's command for it would take.
import {
  boxOfChunk,
  COVERS,
  DIAGONALS,
  type Fixtures,
  type Ground,
  GRIDS,
  grown,
  holds,
  isInside,
  type Layout,
  MAP_LIMITS,
  endsOf,
} from '@dodeca/maps';
import {
  exitKind,
  exitWay,
  FOGS,
  folderSchema,
  idSchema,
  LIMITS,
  longTextSchema,
  nameSchema,
  placeSchema,
  regionSchema,
  scaleSchema,
  SCENE_PARTS,
  sideSchema,
  textSchema,
  thingSchema,
  triggerFields,
} from '@dodeca/protocol';
import { z } from 'zod';
import type { PackedCreature, PackedPage, PackedScene } from './format.ts';

/** It does not compile while a field has no schema. */
type Shape<Value> = { [Key in keyof Required<Value>]: z.ZodType<Value[Key]> };

const { cells, sceneName, fixture, drawing, meaning } = SCENE_PARTS;
const [id, at, flag] = [idSchema, placeSchema, z.literal(true).optional()];

/** They are counted before any is looked at. */
const some = <Value>(
  value: z.ZodType<Value>,
  most: number,
  key: z.ZodType<string> = id,
): z.ZodType<Record<string, Value>> =>
  z
    .unknown()
    .refine(
      (given) => typeof given !== 'object' || Object.keys(given ?? {}).length <= most,
      `can number at most ${most.toLocaleString('en')}`,
    )
    .pipe(z.record(key, value));

function fixtures<Kind extends keyof Fixtures>(
  kind: Kind,
  most: number = MAP_LIMITS.fixtures,
): z.ZodType<Record<string, Fixtures[Kind]>> {
  const option = fixture.options.find(({ shape }) => shape.kind.value === kind);
  return some(option?.shape.value as unknown as z.ZodType<Fixtures[Kind]>, most);
}

const pin = z.strictObject({
  at,
  page: id,
  aside: flag,
  meanings: some(meaning, MAP_LIMITS.points, longTextSchema(MAP_LIMITS.textLength)).optional(),
} satisfies Shape<Fixtures['notes']>);

const gmsDrawing = z
  .looseObject({ by: z.null() })
  .transform(({ by: _, ...rest }): unknown => rest)
  .pipe(drawing)
  .transform((drawn) => ({ ...drawn, by: null }));

const rings = z.array(z.array(at).min(3));
const chunk = z.strictObject({
  floor: rings,
  walls: z.array(z.tuple([z.number(), z.number(), z.number(), z.number()]).readonly()),
  water: rings,
  road: rings.optional(),
  trees: rings.optional(),
  hills: rings.optional(),
  paving: rings.optional(),
  houses: rings.optional(),
} satisfies Shape<Omit<Ground, 'partitions'>>);

const CHUNKS = 64 * 64;
const CORNERS = 10 * MAP_LIMITS.walls;

function checkGround(ground: Record<string, Ground>, context: z.RefinementCtx): void {
  const fault = (message: string, ...path: string[]): void =>
    context.addIssue({ code: 'custom', path, message });
  let [walls, corners] = [0, 0];
  for (const [number, each] of Object.entries(ground)) {
    const layers = (['floor', 'water', ...COVERS] as const).flatMap((layer) => each[layer] ?? []);
    const [points, eaves] = [
      [...layers.flat(), ...each.walls.flatMap(endsOf)],
      each.houses?.flat() ?? [],
    ];
    const box = grown(boxOfChunk(Number(number)), 0.01);
    const isWithin =
      points.every((point) => holds(box, point)) &&
      eaves.every((point) => holds(grown(box, MAP_LIMITS.houseSide), point));
    if (!isWithin) fault('reaches out of its square', number);
    walls += each.walls.length;
    corners += points.length + eaves.length;
  }
  if (walls > MAP_LIMITS.walls || corners > CORNERS)
    fault(`can have at most ${MAP_LIMITS.walls.toLocaleString('en')} walls`);
}

const pixels = z.int().min(1).max(MAP_LIMITS.pictureSide);
const edge = z
  .number()
  .min(-1)
  .max(MAP_LIMITS.side + 1);
const picture = z
  .strictObject({
    id,
    width: pixels,
    height: pixels,
    box: z
      .strictObject({ left: edge, top: edge, right: edge, bottom: edge })
      .refine((box) => box.right > box.left && box.bottom > box.top, 'leaves the picture no room'),
  })
  .refine(
    ({ width, height }) => width * height <= MAP_LIMITS.keptMegapixels * 1e6,
    `can have at most ${MAP_LIMITS.keptMegapixels} megapixels`,
  );

const layout = z.strictObject({
  width: cells,
  height: cells,
  grid: z.enum(GRIDS),
  scale: scaleSchema.optional(),
  diagonals: z.enum(DIAGONALS).optional(),
  outdoors: flag,
  region: regionSchema.optional(),
  picture: picture.nullable(),
  ground: some(chunk, CHUNKS, z.string().regex(/^(?:0|[1-9]\d{0,3})$/)).superRefine(checkGround),
  starts: z.strictObject({ party: at, foes: at }),
  walls: fixtures('walls', MAP_LIMITS.walls),
  doors: fixtures('doors'),
  stairs: fixtures('stairs'),
  props: fixtures('props'),
  lights: fixtures('lights'),
  notes: some(pin, MAP_LIMITS.fixtures),
  drawings: some(gmsDrawing, MAP_LIMITS.fixtures).refine(
    (all) => Object.values(all).flatMap(({ points }) => points).length <= MAP_LIMITS.drawnPoints,
    `can have at most ${MAP_LIMITS.drawnPoints.toLocaleString('en')} points`,
  ),
} satisfies Shape<Layout>);

const creature = z.strictObject({
  at,
  name: nameSchema,
  art: id.optional(),
  alias: nameSchema.optional(),
  monster: id.optional(),
  numbers: z.unknown().optional(),
  person: flag,
  side: sideSchema,
  hidden: flag,
  size: z.int().min(1).max(MAP_LIMITS.tokenSize).optional(),
  face: id.optional(),
  note: longTextSchema(LIMITS.noteLength).optional(),
} satisfies Shape<PackedCreature>);

const exit = z.strictObject({
  at,
  kind: exitKind,
  name: nameSchema.optional(),
  way: exitWay,
  to: z.strictObject({ scene: id, exit: id }),
});

export const sceneSchema: z.ZodType<PackedScene> = z
  .strictObject({
    name: sceneName,
    folder: folderSchema.optional(),
    fog: z.enum(FOGS),
    dark: z.boolean(),
    layout,
    creatures: some(creature, LIMITS.creaturesInScene),
    exits: some(exit, LIMITS.exitsInScene),
    triggers: some(z.strictObject({ ...triggerFields, onDoor: flag }), LIMITS.triggersInScene),
  } satisfies Shape<PackedScene>)
  .superRefine((scene, context) => {
    for (const [each, { at }] of Object.entries(scene.creatures)) {
      const path = ['creatures', each, 'at'];
      if (!isInside(scene.layout, at))
        context.addIssue({ code: 'custom', path, message: 'is off the map' });
    }
  });

export const pageSchema: z.ZodType<PackedPage> = z.strictObject({
  // A note on a map can begin with an empty line, and then has no title.
  name: z.literal('').or(textSchema(LIMITS.titleLength)),
  folder: folderSchema,
  text: longTextSchema(LIMITS.pageLength),
  about: thingSchema.optional(),
} satisfies Shape<PackedPage>);
