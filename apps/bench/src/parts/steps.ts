import type { Point } from '@dodeca/maps';
import type { Command } from '@dodeca/protocol';
import { type BotTable, GM, type Script } from '../bots/bot-table.ts';
import { HEROES, heroesOf, newParty } from '../bots/scripts.ts';
import { times } from '../load/workload.ts';
import { ROUNDS, sideBySide } from '../load/side-by-side.ts';
import { labyrinth, openDoors, type Scale, tourOf } from '../maps/labyrinth.ts';
import { importMap, universalVtt } from '../maps/universal-vtt.ts';
import type { Measurement } from '../report.ts';
import { scaled, type Settings } from '../settings.ts';

const MAP: Scale = { width: 98, height: 69, walls: 5000, lights: 200, tokens: 100 };
const EXPLORED_SHARE = 0.8;
/** To explore, a hero is put on one cell in so many. */
const STRIDE = 4;
const STEPS_A_ROUND = 100;

export async function benchSteps({ baseline, scale }: Settings): Promise<Measurement[]> {
  const build = baseline();
  const { layout, cells } = labyrinth(MAP);
  const file = universalVtt(layout);
  const tour = tourOf(openDoors(layout), cells[0] ?? [0, 0]);
  const floor = [...new Map(tour.map((cell) => [String(cell), cell])).values()];
  const explored = floor.slice(0, Math.floor(EXPLORED_SHARE * floor.length));
  const frontier = tour.findIndex((cell) => String(cell) === String(explored.at(-1)));
  const walk = scaled(STEPS_A_ROUND, scale);
  const warmUp = ROUNDS * walk;

  function* explore(table: BotTable, scene: string): Script {
    yield [GM, { type: 'set-scene', scene, fog: 'sight', dark: false }];
    yield [GM, { type: 'open-scene', scene }];
    yield [GM, { type: 'bring-party', scene, at: explored[0] }];
    yield* newParty(table);
    for (const at of cells.slice(1, scaled(MAP.tokens - HEROES, scale) + 1))
      yield [GM, { type: 'place', monster: 'goblin', count: 1, at }];
    const put = (places: (Point | undefined)[]): Command => ({
      type: 'move-group',
      moves: heroesOf(table).map((creature, hero) => ({ creature, to: places[hero] ?? [0, 0] })),
    });
    const stops = explored.filter((_, index) => index % Math.ceil(STRIDE / scale) === 0);
    while (stops.length >= HEROES) yield [GM, put(stops.splice(0, HEROES))];
    yield [GM, put(times(HEROES, () => tour[frontier - warmUp - 1]))];
  }

  /** The first player's hero goes on alone, so that every step changes what the party sees. */
  function scout(table: BotTable, way: Point[]): Script {
    const [creature = ''] = heroesOf(table);
    return way.map((to) => [1, { type: 'move', creature, to }]);
  }

  const [now, then] = await sideBySide(build, async (table, { origin }) => {
    await table.play(explore(table, await importMap(origin, table.passes[GM], file)));
    // The warm-up leads up to the last explored cell, and the rounds go on from there.
    let place = frontier - warmUp;
    return (round) => table.play(scout(table, tour.slice(place, (place += round ? walk : warmUp))));
  });
  console.log(`${explored.length} of ${floor.length} cells were explored before the steps.`);
  return (
    [
      ['cpuUs', 'server CPU', 'µs', 0.2],
      ['bytesToPlayer', 'to a player', 'bytes', 0.1],
      ['plainBytes', 'to a program that takes nothing packed', 'bytes', undefined],
    ] as const
  ).map(([cost, name, unit, most]) => ({
    what: `A step among 5,000 walls, ${name}, against ${build.name}`,
    unit,
    value: now[cost],
    against: then[cost],
    most,
  }));
}
