import { describe, expect, test } from 'vitest';
import { boxAround } from '../geometry/boxes.ts';
import { areaOf } from '../geometry/shapes.ts';
import { layoutOf } from '../ground/carve.ts';
import { isOnFloor } from '../layout.ts';
import { MAP_LIMITS } from '../limits.ts';
import { grainsOf, seenFrom } from '../testing.ts';
import { readMapFile } from './read-map.ts';

const xy = (x: number, y: number) => ({ x, y });
const IMAGE = 'iVBORw0KGgo'.repeat(8);

const uvtt = (fields: object = {}) =>
  readMapFile(
    JSON.stringify({
      format: 0.3,
      resolution: { map_origin: xy(10, 20), map_size: xy(8, 6), pixels_per_grid: 64 },
      image: IMAGE,
      ...fields,
    }),
  );

describe('Universal VTT', () => {
  test('the origin comes off walls, objects, doors and lights alike', () => {
    const { plan } = uvtt({
      line_of_sight: [[xy(11, 21), xy(14, 21)]],
      objects_line_of_sight: [[xy(12, 22), xy(12, 23)]],
      portals: [
        { bounds: [xy(14, 21), xy(15, 21)], closed: true },
        { bounds: [xy(15, 21), xy(16, 21)], closed: false },
      ],
      lights: [{ position: xy(13, 24), range: 3, intensity: 4.5, color: '80FF8800' }],
    });
    expect(plan).toMatchObject({
      walls: [
        [1, 1, 4, 1],
        [2, 2, 2, 3],
      ],
      doors: [{ line: [4, 1, 5, 1], kind: 'door' }, { kind: 'window' }],
      lights: [{ at: [3, 4], radius: 3, color: '#ff8800' }],
    });
  });

  test('a cropped export is clipped, and segments of no length go', () => {
    const { plan } = uvtt({
      line_of_sight: [
        [xy(0, 22), xy(40, 22), xy(40, 22), xy(40, 0)],
        [xy(12, 22), xy(12, 22)],
      ],
      portals: [{ bounds: [xy(30, 21), xy(31, 21)], closed: true }],
      lights: [{ position: xy(2, 2), range: 3 }],
    });
    expect([plan.walls, plan.doors, plan.lights]).toEqual([[[0, 2, 8, 2]], [], []]);
  });

  test.each([0.2, 1, '0.3', undefined])('format %j is read', (format) => {
    expect(uvtt({ format }).image).toBe(IMAGE);
  });

  test.each([
    '',
    undefined,
    null,
    'C:\\maps\\a very long folder name\\with a map in it\\crypt.png',
    '/etc/passwd',
  ])('with the image %j there is a floor, and no picture', (image) => {
    expect(uvtt({ image })).toMatchObject({
      image: null,
      plan: { floor: [expect.anything()] },
      warnings: [expect.stringContaining('picture')],
    });
  });

  test('it is dark only if it says so and has lights, and baked lights are not painted again', () => {
    const environment = { baked_lighting: true, ambient_light: 'ff101010' };
    expect(uvtt({ environment }).dark).toBe(false);
    expect(uvtt({ environment, lights: [{ position: xy(12, 22) }] })).toMatchObject({
      dark: true,
      plan: { lights: [{ flame: false }] },
    });
  });

  test('what makes no sense is left out with a warning', () => {
    expect(uvtt({ portals: [{}], lights: 'none' }).warnings).toEqual([
      '1 of the doors could not be read, and was left out.',
      'The lights are not a list, and were left out.',
    ]);
  });
});

describe('a One Page Dungeon', () => {
  const passage = (x: number, type: number) => ({ x, y: -2, dir: xy(1, 0), type });
  const dungeon = (fields: object) =>
    readMapFile(
      JSON.stringify({
        title: 'Pit',
        rects: [
          { x: -5, y: -4, w: 5, h: 5, rotunda: true },
          { x: 1, y: -3, w: 3, h: 3 },
        ],
        ...fields,
      }),
    ).plan;

  test('a door lies across its cell, and a secret one flush with the wall behind it', () => {
    expect([1, 6].map((type) => dungeon({ doors: [passage(0, type)] }).doors)).toMatchObject([
      [{ line: [6.5, 3, 6.5, 4], kind: 'door' }],
      [{ line: [6, 3, 6, 4], kind: 'secret' }],
    ]);
  });

  test('open ways and stairs are no doors', () => {
    const kinds = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(
      (type) => dungeon({ doors: [passage(0, type)] }).doors![0]?.kind ?? '',
    );
    expect(kinds).toEqual(['', 'door', '', '', 'portcullis', 'locked', 'secret', 'barred', '', '']);
  });

  test('a rotunda is round, and its secret door seals it', () => {
    const layout = layoutOf(
      dungeon({ doors: [passage(0, 6)], water: [xy(-5, -4), xy(40, 40)], columns: [xy(-2, -2)] }),
    );
    expect([isOnFloor(layout, [1.2, 1.2]), isOnFloor(layout, [3.5, 1.2])]).toEqual([false, true]);
    expect(boxAround(grainsOf(seenFrom(layout, [5.5, 3.5]))).right).toBeLessThan(6);
    expect(Object.values(layout.props)).toEqual([{ kind: 'pillar', at: [4, 3] }]);
    expect(areaOf(layout.ground[0]!.water[0]!)).toBeLessThan(0.5);
  });
});

test.each([
  ['', 'empty'],
  ['name,hp', 'not a map'],
  ['{"monsters": []}', 'not a map'],
  ['{"resolution": {"map_size": {"x": 4', 'cut short'],
  ['{"rects": [\n{"x": 1,, }]}', 'line 2'],
  ['{"rects": []}', 'no rooms'],
  ['{"line_of_sight": []}', 'map_size'],
  ['{"resolution": {"map_size": {"x": 501, "y": 2}}}', '500 a side'],
  ['{"rects": [{"x": 0, "y": 0, "w": 1e9, "h": 1}]}', '500 a side'],
])('%j is refused: %s', (text, cause) => {
  expect(() => readMapFile(text)).toThrow(cause);
});

test('too many segments are refused', () => {
  const zigzag = Array.from({ length: MAP_LIMITS.walls + 2 }, (_, index) =>
    xy(11 + (index % 2), 21),
  );
  expect(() => uvtt({ line_of_sight: [zigzag] })).toThrow('more than 50,000 wall segments');
});

test('a door that a file describes badly is still a door', () => {
  const portals = [{ position: { x: 2, y: 1.5 }, rotation: Math.PI / 2, closed: true }];
  const uvtt = readMapFile(JSON.stringify({ resolution: { map_size: { x: 4, y: 4 } }, portals }));
  expect(uvtt.plan.doors).toEqual([{ line: [2, 1, 2, 2], kind: 'door', open: false }]);

  const doors = [{ x: 3, y: 1, dir: { x: 1, y: 0 }, type: 12 }];
  const watabou = readMapFile(JSON.stringify({ rects: [{ x: 0, y: 0, w: 3, h: 3 }], doors }));
  expect([watabou.plan.doors![0]!.kind, watabou.warnings]).toEqual([
    'door',
    [expect.stringContaining('no type')],
  ]);
});

test('what lies outside a Universal VTT file’s picture is counted in a warning', () => {
  const { warnings } = readMapFile(
    JSON.stringify({
      resolution: { map_size: [4, 4] },
      line_of_sight: [
        [
          [1, 1],
          [6, 1],
          [6, 3],
          [6, 3],
          [9, 3],
        ],
      ],
      portals: [
        {
          bounds: [
            [7, 1],
            [8, 1],
          ],
        },
      ],
      lights: [{ position: [-3, 1] }],
    }),
  );
  expect(warnings).toContain(
    'Left out, for lying outside the exported area: 2 wall segments, 1 door and 1 light.',
  );
});

test('a door and its frame, exported as two portals, are one door', () => {
  const bounds = [
    [1, 1],
    [2, 1],
  ];
  const portals = [
    { bounds, closed: false },
    { bounds: bounds.toReversed(), closed: true },
  ];
  const { plan, warnings } = readMapFile(
    JSON.stringify({ resolution: { map_size: [4, 4] }, portals }),
  );
  expect(plan.doors).toMatchObject([{ kind: 'door' }]);
  expect(warnings.join()).not.toContain('window');
});
