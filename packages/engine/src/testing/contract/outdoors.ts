import {
  chunkAt,
  encloses,
  housesIn,
  isFloor,
  type Paint,
  type Point,
  rectangle,
  ringOf,
  unpackLayout,
  USUAL_REGION,
} from '@dodeca/maps';
import { type CommandOf, plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { addPicture } from '../../game/scenes/imports.ts';
import { skirmish, type Subject } from './subject.ts';

type Shapes = CommandOf<'paint'>['shapes'];

const stroke = (width: number, ...points: Point[]) => ({ kind: 'stroke' as const, width, points });

export function outdoors(subject: Subject) {
  /** Hero A and Hero B at 4, 6, in a scene of 30 by 20 with squares. */
  function arrive(kind: 'outdoors' | 'region') {
    const all = skirmish(subject, 1);
    const { table, ana } = all;
    const home = table.state.game.scene;
    table.do({ type: 'new-scene', name: 'Vale', size: { width: 30, height: 20 }, kind });
    const scene = table.view('gm').scene!.id;
    table.do({ type: 'set-scene', scene, grid: 'square' });
    table.do({ type: 'bring-party', scene, at: [4, 6] });
    const [a, b] = [table.id('Hero A'), table.id('Hero B')];
    const layoutFor = (audience: 'gm' | 'party') =>
      unpackLayout(table.view(audience).scene!.layout);
    const move = (to: Point, creature = a) => ({ type: 'move', creature, to }) as const;
    return {
      ...all,
      scene,
      home,
      a,
      b,
      layoutFor,
      move,
      paint: (paint: Paint, ...shapes: Shapes) => table.do({ type: 'paint', scene, paint, shapes }),
      lies: (layer: 'road' | 'trees' | 'water', at: Point, audience: 'gm' | 'party' = 'gm') =>
        encloses(layoutFor(audience).ground[chunkAt(at)]?.[layer] ?? [], at),
      go: (to: Point) => table.do(move(to), ana),
      places: () => Object.values(table.state.game.scenes[scene]!.tokens).map(String),
      lines: (count: number) => table.feed.party.slice(-count).map(({ line }) => plainText(line)),
      /** In hours since the table began, as a seat's group has it. */
      hours: (seat = ana) => (table.view(seat).world as { clock: number }).clock / 3600 - 8,
    };
  }

  describe('outdoors', () => {
    test('a house stops sight and steps, trees stop neither, and nothing unseen is sent', () => {
      const { table, ana, scene, paint, lies, layoutFor, move } = arrive('outdoors');
      paint('trees', stroke(3, [7, 0], [7, 20]), stroke(1, [14.5, 6.5]));
      paint('house', rectangle([9, 0], [12, 20]), rectangle([20, 5], [23, 8]));
      paint('road', stroke(2, [0, 10], [30, 10]));
      table.do({ type: 'set-scene', scene, fog: 'sight' });
      const seen = (layer: 'road' | 'trees', at: Point) => lies(layer, at, 'party');
      expect([seen('trees', [7, 3]), seen('road', [8.5, 10]), seen('trees', [7, 10])]).toEqual([
        true,
        true,
        false,
      ]);
      expect([seen('trees', [14.5, 6.5]), seen('road', [12.5, 10])]).toEqual([false, false]);
      expect(housesIn(layoutFor('party'))).toHaveLength(1);
      expect(
        [
          [8, 6],
          [10, 6],
          [13, 6],
        ].map(([x, y]) => table.try(move([x!, y!]), ana).ok),
      ).toEqual([true, false, false]);

      const before = table.view('party');
      paint('water', stroke(2, [13.2, 0], [13.2, 20]));
      paint('house', rectangle([12, 2], [15, 4]));
      expect(table.view('party')).toEqual(before);
    });

    test('a room gets walls, grass razes a house, and each is one undo', () => {
      const { table, paint, layoutFor } = arrive('outdoors');
      paint('house', rectangle([14, 6], [18, 10]));
      const { game } = table.state;
      for (const [what, walls] of [
        ['floor', 4],
        ['grass', 0],
      ] as const) {
        paint(what, rectangle([15, 7], [17, 9]));
        const layout = layoutFor('gm');
        expect([
          housesIn(layout),
          Object.keys(layout.walls).length,
          isFloor(layout, [14, 6]),
        ]).toEqual([[], walls, true]);
        table.do({ type: 'undo', action: table.lastAction });
        expect(table.state.game).toEqual(game);
      }
    });

    test('a house is built again in the place of another, once', () => {
      const { table, scene, paint, layoutFor } = arrive('outdoors');
      paint('house', rectangle([10, 2], [15, 6]));
      const replacing = [...housesIn(layoutFor('gm'))[0]!];
      const shapes = [rectangle([10, 2], [12, 6])];
      const rebuild = { type: 'paint', scene, paint: 'house', shapes, replacing } as const;
      table.do(rebuild);
      const layout = layoutFor('gm');
      expect([isFloor(layout, [11, 3]), isFloor(layout, [13, 3])]).toEqual([false, true]);
      expect(table.try(rebuild)).toMatchObject({ ok: false, code: 'stale' });
    });

    test('a scene that grows gets grass, and one that shrinks loses what lay beyond', () => {
      const { table, ana, scene, paint, lies, layoutFor, move } = arrive('outdoors');
      paint('road', stroke(2, [0, 10], [30, 10]));
      paint('house', rectangle([24, 2], [27, 4]));
      table.do({ type: 'set-scene', scene, size: { width: 20, height: 20 } });
      table.do({ type: 'set-scene', scene, size: { width: 40, height: 20 } });
      expect([lies('road', [19, 10]), lies('road', [21, 10]), housesIn(layoutFor('gm'))]).toEqual([
        true,
        false,
        [],
      ]);
      table.do(move([38, 6]), ana);
    });

    test('its ground and houses go along with a picture that is fitted again', () => {
      const { table, scene, paint, lies, layoutFor } = arrive('outdoors');
      paint('road', stroke(2, [0, 10], [30, 10]));
      paint('house', rectangle([10, 2], [13, 4]));
      const box = { left: 0, top: 0, right: 30, bottom: 20 };
      table.perform(addPicture({ scene, picture: { id: 'art', width: 600, height: 400, box } }));
      table.do({ type: 'fit-picture', scene, box: { ...box, right: 60, bottom: 40 } });
      expect([lies('road', [50, 20]), lies('road', [20, 10])]).toEqual([true, false]);
      expect(housesIn(layoutFor('gm'))).toEqual([ringOf(rectangle([20, 4], [26, 8]))]);
    });

    test('what cannot be painted is refused with the cause', () => {
      const { table, scene, home } = arrive('outdoors');
      const tried = (where: string, paint: Paint, ...shapes: Shapes) =>
        table.try({ type: 'paint', scene: where, paint, shapes });
      expect([
        tried(home, 'road', stroke(1, [2, 2])),
        tried(scene, 'house', stroke(1, [2, 2])),
        tried(scene, 'house', rectangle([0, 0], [25, 3])),
        tried(scene, 'road', stroke(1, [60, 60])),
      ]).toMatchObject(
        [/dungeon/, /no stroke/, /24 cells/, /off the map/].map((cause) => ({
          reason: expect.stringMatching(cause) as string,
        })),
      );
    });
  });

  const hasClock = subject.rules.travel !== undefined;

  describe('a region', () => {
    test('keeps a group in one place, with latecomers, and any of its players moves it', () => {
      const { table, ben, b, scene, go, move, places, lines, paint } = arrive('region');
      paint('house', rectangle([7, 6], [8, 7]));
      go([7, 6]);
      expect(lines(2)).toContain('The party travels 18 miles');
      table.do(move([7, 8], b), ben);
      table.do({ type: 'add-hero', hero: subject.rules.heroes[0]!.id }, table.seat('Cy'));
      expect(places()).toEqual(['7,8', '7,8', '7,8']);
      table.do({ type: 'place', monster: subject.monster, count: 1, at: [20, 6] });
      const monster = Object.keys(table.state.game.scenes[scene]!.tokens).at(-1)!;
      table.do(move([21, 6], monster));
      expect(places()).toEqual(['7,8', '7,8', '7,8', '21,6']);
    });

    test.runIf(hasClock)(
      'takes time, less by road and none when lifted, and is one undo or take-back',
      () => {
        const { table, ana, go, move, paint, hours, lines } = arrive('region');
        paint('road', stroke(0.2, [0, 6.5], [30, 6.5]));
        const { game } = table.state;
        go([7, 6]);
        expect(lines(2)).toEqual([
          'The party travels 18 miles by road',
          'After 6 h, it is 14:00 on Day 1',
        ]);
        table.do({ type: 'take-back', action: table.seatView(ana).takeBack!.action }, ana);
        expect(table.state.game).toEqual(game);

        table.do(move([4, 9]));
        const action = table.lastAction;
        expect(hours()).toBe(9);
        table.do({ type: 'undo', action });
        expect(table.state.game).toEqual(game);
        table.do({ type: 'redo', action });
        table.do({ ...move([20, 9]), lift: true });
        expect(hours()).toBe(9);
      },
    );

    test.runIf(hasClock)('gives each group its own time, until one comes to the other', () => {
      const { table, ana, ben, b, go, move, hours, places } = arrive('region');
      table.do({ type: 'split', creatures: [b] });
      go([6, 6]);
      expect([hours(ana), hours(ben), places()]).toEqual([6, 0, ['6,6', '4,6']]);
      table.do(move([5, 6], b), ben);
      table.do(move([6, 6], b), ben);
      expect([table.state.game.apart, hours(ben)]).toEqual([{}, 6]);
    });

    test('is explored along the way, where a road under the fog is no quicker', () => {
      const { table, ana, scene, go, paint, lies, lines } = arrive('region');
      paint('road', stroke(0.2, [10, 6.5], [30, 6.5]));
      paint('trees', stroke(1, [12.5, 8]), stroke(1, [12.5, 12]));
      table.do({ type: 'set-scene', scene, fog: 'sight' });
      go([20, 6]);
      expect(lines(2)).toContain('The party travels 96 miles');
      expect([lies('trees', [12.5, 8], 'party'), lies('trees', [12.5, 12], 'party')]).toEqual([
        true,
        false,
      ]);
      expect(table.seatView(ana).takeBack).toBeNull();
    });

    test('stops the marker at a trigger, and counts only the way so far', () => {
      const { table, scene, go, places, lines } = arrive('region');
      const outline: Point[] = [
        [6, 0],
        [7, 0],
        [7, 20],
        [6, 20],
      ];
      table.do({
        type: 'set-trigger',
        scene,
        trigger: 'ambush',
        name: 'Ambush',
        outline,
        repeats: false,
        effects: [{ kind: 'tell' }],
      });
      go([12, 6]);
      expect(places()).toEqual(['6,6', '6,6']);
      expect(lines(2)).toContain('The party travels 12 miles');
    });

    test('has exits, by which a group comes back as one marker and joins nobody who is far off', () => {
      const { table, ana, ben, a, b, scene, home, go, move, places } = arrive('region');
      const [from, to] = [
        { scene, at: [6, 6] as Point },
        { scene: home, at: [10, 8] as Point },
      ];
      table.do({ type: 'link-exits', kind: 'stairs', ends: [from, to] });
      go([6, 6]);
      const take = () => {
        const [exit = ''] = Object.keys(table.view(ana).scene!.exits!);
        table.do({ type: 'take-exit', creature: a, exit });
      };
      take();
      table.do(move([20, 6], b), ben);
      table.do(move([10, 8]));
      take();
      expect([places().sort(), Object.keys(table.state.game.apart).length]).toEqual([
        ['20,6', '6,6'],
        1,
      ]);
    });

    test('is put away for a fight, which draws in no group that is miles off', () => {
      const { table, ana, ben, b, move } = arrive('region');
      table.do({ type: 'split', creatures: [b] });
      table.do(move([20, 6], b), ben);
      table.do({ type: 'place', monster: subject.monster, count: 1, at: [21, 6] });
      table.do({ type: 'start-fight' });
      expect([table.view(ben).scene, table.view(ana).fight, table.view(ana).scene?.name]).toEqual([
        null,
        null,
        'Vale',
      ]);
      table.do({ type: 'show-map', on: true });
      expect(table.try(move([22, 6], b), ben)).toMatchObject({
        reason: 'Nobody travels on until the fight is over.',
      });
      table.do({ type: 'show-map', on: false });
      table.do({ type: 'end-fight' });
      expect(table.view(ben).scene?.name).toBe('Vale');
    });

    test('is made of any scene outdoors, and unmade', () => {
      const { table, scene, paint, places, layoutFor } = arrive('outdoors');
      paint('house', rectangle([14, 6], [18, 10]));
      table.do({ type: 'set-scene', scene, ...USUAL_REGION });
      expect([
        new Set(places()).size,
        isFloor(layoutFor('gm'), [15, 7]),
        layoutFor('party').scale,
      ]).toEqual([1, true, USUAL_REGION.scale]);
      table.do({ type: 'set-scene', scene, region: null, scale: null });
      expect([isFloor(layoutFor('gm'), [15, 7]), 'scale' in layoutFor('party')]).toEqual([
        false,
        false,
      ]);
    });
  });
}
