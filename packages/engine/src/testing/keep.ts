import type { Point } from '@dodeca/maps';
import { plainText } from '@dodeca/protocol';
import { brawl } from './brawl.ts';
import { TestTable } from './test-table.ts';
import { digTwoRooms } from './two-rooms.ts';

/**
 * Ana's Ash and Ben's Bay in the west room of a keep. Behind a door at 8 across, a corridor leads
 * to the east room, from 12 to 18. A cellar of the same plan lies below.
 */
export function keep() {
  const table = new TestTable(brawl, 1);
  const [ana, ben] = [table.seat('Ana'), table.seat('Ben')];
  table.do({ type: 'add-hero', hero: 'ash' }, ana);
  table.do({ type: 'add-hero', hero: 'bay' }, ben);
  const [cellar, hall] = [digTwoRooms(table, 'Cellar'), digTwoRooms(table, 'Hall')];
  table.do({ type: 'bring-party', scene: hall, at: [4, 4] });

  const ids = (...names: string[]) => names.map((name) => table.id(name));
  const groupOf = (hero: string) =>
    table.seatView().groups!.find(({ heroes }) => heroes.includes(table.id(hero)))!;
  return {
    table,
    ana,
    ben,
    hall,
    cellar,
    ids,
    groupOf,
    turnTo: (hero: string) => table.do({ type: 'turn-to', group: groupOf(hero).id }),
    split: (...names: string[]) => table.do({ type: 'split', creatures: ids(...names) }),
    rejoin: (...names: string[]) => table.do({ type: 'rejoin', creatures: ids(...names) }),
    sendDown: (...names: string[]) =>
      table.do({ type: 'bring-party', scene: cellar, at: [4, 4], creatures: ids(...names) }),
    put: (name: string, to: Point) => table.do({ type: 'move', creature: table.id(name), to }),
    rats: (count: number, at: Point) => table.do({ type: 'place', monster: 'rat', count, at }),
    swingDoor(open: boolean) {
      const { id: scene, layout } = table.view('gm').scene!;
      table.do({ type: 'swing-door', scene, door: Object.keys(layout.doors)[0]!, open });
    },
    /** The names of all that a listener's view has. */
    seenBy: (listener: string) =>
      Object.values(table.view(listener).creatures)
        .map(({ name }) => name)
        .sort(),
    linesOf: (reader: string) => table.heardBy(reader).map(({ line }) => plainText(line)),
  };
}
