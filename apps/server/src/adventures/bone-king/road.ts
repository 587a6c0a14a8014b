// The way from the village to the hill: the region, a place to be waylaid, and the bridge.
import {
  cellCentre,
  circle,
  firelight,
  type Point,
  rectangle,
  several,
  snapped,
} from '@dodeca/maps';
import type { Chapter, Lair } from '../adventure.ts';
import { note, stroke } from '../shorthand.ts';

export const AT_THE_VILLAGE = snapped('hex', [3, 10]);
export const AT_THE_HILL = snapped('hex', [20, 3]);
const AT_THE_BRIDGE = snapped('hex', [12, 7]);

const above = (cell: Point): Point => [cellCentre(cell)[0], cellCentre(cell)[1] - 0.9];

export const ROAD: Chapter = {
  name: 'The Bell Road',
  fog: 'none',
  folder: 'First evening',
  notesIn: 'First evening',
  regionAt: { size: 2, unit: 'miles' },
  landscape: [
    [
      'trees',
      stroke(4, [5, 2], [8, 4.5], [8, 11], [10, 14]),
      circle([18, 11.5], 3),
      circle([1, 1], 3),
    ],
    ['hills', stroke(4, [16, 1], [21, 2.5], [23, 6.5])],
    ['water', stroke(0.8, [12, -1], [13.2, 4], [12.4, 8], [13.6, 15]), circle([3, 5.5], 1.2)],
    [
      'road',
      stroke(
        0.6,
        cellCentre(AT_THE_VILLAGE),
        [7, 9.6],
        [10, 7.8],
        cellCentre(AT_THE_BRIDGE),
        [16.5, 6.6],
        cellCentre(AT_THE_HILL),
      ),
    ],
    [
      'house',
      rectangle([1.8, 9.2], [2.8, 9.9]),
      rectangle([2, 11.2], [3.1, 11.9]),
      rectangle([3.8, 11.3], [4.6, 12.2]),
    ],
  ],
  pins: [{ at: [8, 7.8], page: 'On the road', aside: true }],
  triggers: [
    {
      name: 'The toll bridge',
      area: rectangle([11.5, 0], [13.5, 14]),
      effects: [
        { kind: 'passage', passage: 6 },
        { kind: 'tell', words: 'They have come to the river.' },
      ],
    },
  ],
  plan: {
    width: 24,
    height: 14,
    floor: [],
    water: [],
    starts: { party: AT_THE_VILLAGE, foes: snapped('hex', [8, 9]) },
    notes: [
      note(
        above(AT_THE_VILLAGE),
        '# 5. The Bell Road',
        '> A groove as wide as a bell runs out of the village, through the wood and away towards a bald hill. It is hard to get lost.',
        'Anyone drags the party’s marker, and the clock follows. Roll twice on the way to the river. To fight or to sleep, go aside first: [The Clearing](scene)',
        '![[On the road]]',
      ),
      note(
        above(AT_THE_BRIDGE),
        '# 6. The River',
        '> The only bridge has a new sign on it. The sign has a great many noughts.',
        '[The Toll Bridge](scene)',
        'Once they are past the troll, the road goes on to the hill. Roll once more on the way: [[On the road]]',
      ),
      note(
        above(AT_THE_HILL),
        '# 8. The Hill',
        '> The groove ends at a door in the turf. A card on it gives the opening hours as “always”.',
        'This is a good place to end the first evening, with half a Rank each: [Ranks](tool)',
        'The second begins below: [The Crypt](scene)',
      ),
    ],
  },
};

export const CLEARING: Chapter = {
  name: 'The Clearing',
  fog: 'none',
  folder: 'First evening',
  notesIn: 'First evening',
  landscape: [
    ['road', stroke(2, [-1, 8], [9, 7], [21, 7.6])],
    ['trees', stroke(4, [0, 1], [6, 0], [20, 1.5]), stroke(4, [0, 13], [12, 13.5], [20, 12.5])],
  ],
  plan: {
    width: 20,
    height: 13,
    floor: [],
    water: [],
    props: [{ kind: 'brazier', at: [7.5, 4.5] }, ...several('rubble', [12.4, 4.2], [4.3, 10.2])],
    lights: [firelight([7.5, 4.5])],
    starts: { party: [6, 6], foes: [14, 6] },
    notes: [
      note(
        [9.5, 4.5],
        '# By the roadside',
        'Place what the table [[On the road]] brought, from its card in the log. The party can also sleep here: [Time and rest](tool)',
        'Then: [The Bell Road](scene)',
      ),
    ],
  },
};

const TROLL: Lair = { monster: 'toll-troll', at: [[11, 7]] };
const CLERKS: Lair = {
  monster: 'goblin',
  at: [
    [14, 5],
    [14, 9],
  ],
};

export const BRIDGE: Chapter = {
  name: 'The Toll Bridge',
  fog: 'none',
  folder: 'First evening',
  notesIn: 'First evening',
  lairs: [TROLL, CLERKS],
  pointers: [
    { passage: 7, link: '[Start the fight](fight)', monsters: [TROLL, CLERKS] },
    { passage: 7, link: '[Toll Troll](leave)', monsters: [TROLL] },
  ],
  landscape: [
    ['water', stroke(4, [10, -2], [11.5, 5], [11.4, 10], [13, 16])],
    ['road', stroke(2.4, [-1, 8], [11, 7.5], [23, 7])],
    ['house', rectangle([16, 2], [19.5, 4.6])],
    ['trees', circle([2, 1], 3.5), circle([3, 14], 3), circle([20, 13], 3)],
  ],
  plan: {
    width: 22,
    height: 14,
    floor: [],
    water: [],
    props: [
      { kind: 'table', at: [15.6, 9.6] },
      ...several('barrel', [15.5, 4.5]),
      { kind: 'chest', at: [17.5, 5.3] },
    ],
    starts: { party: [5, 7], foes: [16, 7] },
    notes: [
      note(
        [6.5, 5.5],
        '# 7. The Toll Bridge',
        '> A troll sits in the middle of the bridge, in a cap that says REVENUE. Two goblins have a rubber stamp between them. “Ten gold a leg,” says the troll. “It’s not me. I’ve had a letter.”',
        'He would sooner be fishing. A good argument sends him off, and the goblins then fight alone or run: [Negotiate 8](roll) [Toll Troll](leave)',
        'Otherwise, **a fight:** [Start the fight](fight)',
        'In the toll box, under the takings, is the letter: [The toll box](loot) [The troll’s orders](handout)',
        'Then: [The Bell Road](scene)',
      ),
    ],
  },
};
