import { circle, firelight, type Point, polygon, rectangle, rotunda, several } from '@dodeca/maps';
import type { Chapter, Lair, Person } from '../adventure.ts';
import { door } from '../shorthand.ts';
import { CRYPT_NOTES } from './crypt-notes.ts';

const BRAZIERS: Point[] = [
  [4.5, 10.5],
  [4.5, 18.5],
  [10.5, 10.5],
  [10.5, 18.5],
  [15.5, 12.5],
  [19.5, 16.5],
  [14.5, 3.5],
  [20.5, 3.5],
  [14.5, 7.5],
  [20.5, 7.5],
  [17.5, 3.5],
  [15.5, 22.5],
  [24.5, 13.4],
  [27.5, 15.6],
  [30.5, 11.5],
  [38.5, 17.5],
  [38.5, 11.5],
  [31.5, 3.5],
  [35.5, 3.5],
  [30.5, 21.5],
  [30.5, 26.5],
  [36.5, 26.5],
  [41.5, 19.5],
  [41.5, 27.5],
  [49.5, 19.5],
  [49.5, 27.5],
  [52.5, 21.5],
  [52.5, 25.5],
];

const TOLL_HALL: Lair[] = [
  {
    monster: 'rat',
    at: [
      [8, 11],
      [8, 17],
      [8, 13],
      [8, 15],
    ],
  },
  {
    monster: 'skeleton',
    at: [
      [10, 13],
      [10, 15],
    ],
  },
];
const PIM: Person = {
  name: 'Pim',
  art: 'cowled',
  at: [[19, 4]],
  note: 'Came to deliver candles, and was promoted. Frightened, polite and very hungry. He would carry a torch for anyone who feeds him.',
};
const GHOUL: Lair = { monster: 'ghoul', at: [[34, 17]], hidden: true };
const GUARDROOM: Lair[] = [
  {
    monster: 'skeleton',
    at: [
      [35, 13],
      [35, 15],
    ],
  },
  { monster: 'bone-archer', at: [[37, 14]] },
  GHOUL,
];
const KING: Lair = { monster: 'King Osric', at: [[50, 23]] };
const THRONE_ROOM: Lair[] = [
  KING,
  {
    monster: 'skeleton',
    at: [
      [47, 21],
      [47, 25],
    ],
  },
  { monster: 'bone-archer', at: [[49, 21]] },
];

const SECRET_DOOR = door([33, 11, 34, 11], 'secret');
const IRON_DOOR = door([37, 23, 37, 24], 'locked');

export const CRYPT: Chapter = {
  name: 'The Crypt',
  fog: 'sight',
  folder: 'Under the hill',
  notesIn: 'Second evening',
  lairs: [...TOLL_HALL, ...GUARDROOM, ...THRONE_ROOM],
  people: [PIM],
  pointers: [
    { passage: 1, link: '[Start the fight](fight)', monsters: TOLL_HALL },
    { passage: 3, link: '[Pim](leave)', monsters: [PIM] },
    { passage: 6, link: '[Start the fight](fight)', monsters: GUARDROOM },
    { passage: 6, link: '[Ghoul](reveal)', monsters: [GHOUL] },
    { passage: 6, link: '[the secret door](door)', door: SECRET_DOOR },
    { passage: 8, link: '[the iron door](door)', door: IRON_DOOR },
    { passage: 9, link: '[Start the fight](fight)', monsters: THRONE_ROOM },
    { passage: 9, link: '[King Osric](leave)', monsters: [KING] },
  ],
  triggers: [
    {
      name: 'The clerks object',
      area: rectangle([24, 14], [27, 15]),
      repeats: true,
      effects: [
        {
          kind: 'trap',
          who: 'hero',
          name: 'Darts',
          does: [{ kind: 'damage', amount: '3', save: { score: 'dexterity', tn: 6 } }],
        },
      ],
    },
  ],
  plan: {
    width: 57,
    height: 30,
    floor: [
      // 1, with the stairs
      rectangle([0, 14], [3, 15]),
      polygon([3, 10], [11, 10], [12, 11], [12, 18], [11, 19], [3, 19], [2, 18], [2, 11]),
      // 2, and its four passages
      rotunda([17.5, 14.5], 3.5),
      rectangle([12, 14], [30, 15]),
      rectangle([17, 8], [18, 21]),
      // 3, 4 and 5
      rectangle([14, 3], [21, 8]),
      rotunda([17.5, 24.5], 3.5),
      rectangle([22, 13], [29, 16]),
      // 6, with 7 to its north and 8 to its south
      rectangle([30, 11], [39, 18]),
      rectangle([33, 8], [34, 21]),
      polygon([31, 3], [36, 3], [37, 4], [37, 8], [30, 8], [30, 4]),
      rectangle([30, 21], [37, 27]),
      // 9
      rectangle([37, 23], [40, 24]),
      polygon([41, 19], [50, 19], [51, 20], [51, 27], [50, 28], [41, 28], [40, 27], [40, 20]),
      circle([52, 23.5], 3.2),
    ],
    water: [circle([17.5, 25.5], 1.7), circle([31.6, 24], 0.7)],
    doors: [
      door([12, 14, 12, 15]),
      door([17, 8, 18, 8]),
      door([17, 21, 18, 21]),
      door([22, 14, 22, 15]),
      door([30, 14, 30, 15]),
      SECRET_DOOR,
      door([33, 18, 34, 18]),
      IRON_DOOR,
    ],
    stairs: [{ line: [0, 14.5, 2, 14.5], width: 1 }],
    props: [
      ...several('brazier', ...BRAZIERS),
      ...several(
        'pillar',
        [6.5, 11.5],
        [6.5, 17.5],
        [43.5, 20.5],
        [43.5, 26.5],
        [46.5, 20.5],
        [46.5, 26.5],
      ),
      ...several('mosaic', [17.5, 14.5], [45.5, 23.5]),
      ...several(
        'statue',
        [19.5, 12.5],
        [15.5, 16.5],
        [23.5, 13.5],
        [25.5, 15.5],
        [26.5, 13.5],
        [28.5, 15.5],
        [33.5, 26.4],
      ),
      ...several('rubble', [3.2, 11.4], [9.3, 18.3], [19.6, 22.9], [36.4, 21.5]),
      ...several('bones', [8.6, 14.4], [25.2, 14.5], [32.3, 16.8], [42.2, 26.9]),
      ...several('crate', [15.5, 3.5], [16.4, 3.5], [14.5, 5.5]),
      { kind: 'table', at: [19.5, 5.6] },
      ...several(
        'coffin',
        [31.5, 12],
        [35.5, 11.95],
        [36.9, 11.95],
        [35.5, 17],
        [36.9, 17],
        [32.6, 4.4],
        [34.4, 4.4],
      ),
      { kind: 'chest', at: [38.4, 14.5], turn: 90 },
      { kind: 'chest', at: [36.4, 6.5], turn: 90 },
      ...several('urn', [30.5, 6.5], [30.6, 7.4], [35.5, 26.5]),
      { kind: 'web', at: [39, 11], turn: 90 },
      { kind: 'web', at: [37, 27], turn: 180 },
      { kind: 'carpet', at: [49.4, 23.5] },
      { kind: 'dais', at: [52.8, 23.5] },
      { kind: 'throne', at: [52.9, 23.5] },
      { kind: 'chest', at: [54.3, 22.4], turn: 60 },
    ],
    lights: BRAZIERS.map(firelight),
    starts: { party: [4, 14], foes: [9, 14] },
    notes: CRYPT_NOTES,
  },
};
