// The lower level.
import { circle, firelight, type Point, polygon, rectangle, rotunda, several } from '@dodeca/maps';
import type { Chapter, Lair, Person } from '../adventure.ts';
import { door } from '../shorthand.ts';
import { EXCHEQUER_NOTES } from './exchequer-notes.ts';

const BRAZIERS: Point[] = [
  [3.5, 10.5],
  [6.5, 14.5],
  [17.5, 9.5],
  [17.5, 15.5],
  [24.5, 9.5],
  [24.5, 15.5],
  [18.5, 2.5],
  [23.5, 2.5],
  [20.5, 23.5],
  [31.5, 8.5],
  [31.5, 16.5],
  [39.5, 8.5],
  [39.5, 16.5],
];

const FILING_ROOM: Lair[] = [
  {
    monster: 'Junior Clerk',
    at: [
      [21, 10],
      [22, 12],
      [21, 14],
    ],
  },
  { monster: 'cellar-spider', at: [[24, 12]] },
];
const CHEST: Lair = { monster: 'hungry-chest', at: [[22, 3]], hidden: true };
const TIBB: Person = {
  name: 'Mrs Tibb',
  art: 'ghost',
  at: [[19, 21]],
};
const CHANCELLOR: Lair = { monster: 'Chancellor Grist', at: [[38, 12]] };
const AUDIT: Lair[] = [CHANCELLOR, { monster: 'Junior Clerk', at: [[36, 10]] }];

const LAST_DOOR = door([30, 12, 30, 13], 'locked');

export const EXCHEQUER: Chapter = {
  name: 'The Exchequer',
  fog: 'sight',
  folder: 'Under the hill',
  notesIn: 'Third evening',
  lairs: [...FILING_ROOM, CHEST, ...AUDIT],
  people: [TIBB],
  pointers: [
    { passage: 12, link: '[Start the fight](fight)', monsters: FILING_ROOM },
    { passage: 13, link: '[Hungry Chest](reveal)', monsters: [CHEST] },
    { passage: 13, link: '[Start the fight](fight)', monsters: [CHEST] },
    { passage: 15, link: '[the brass door](door)', door: LAST_DOOR },
    { passage: 16, link: '[Start the fight](fight)', monsters: AUDIT },
  ],
  triggers: [
    {
      name: 'Red tape',
      area: rectangle([11, 12], [13, 13]),
      effects: [
        { kind: 'passage', passage: 11 },
        {
          kind: 'trap',
          who: 'hero',
          name: 'Red tape',
          does: [
            { kind: 'damage', amount: '1d4', save: { score: 'dexterity', tn: 7, halves: true } },
            {
              kind: 'modifier',
              on: 'attack',
              amount: -1,
              rounds: 60,
              save: { score: 'strength', tn: 7 },
            },
          ],
        },
      ],
    },
    {
      name: 'The chest wakes',
      area: rectangle([21, 2], [24, 5]),
      effects: [
        { kind: 'reveal', monsters: [CHEST] },
        { kind: 'passage', passage: 13 },
      ],
    },
  ],
  plan: {
    width: 43,
    height: 26,
    floor: [
      // 10, with the stairs, and 11
      rectangle([0, 12], [17, 13]),
      rotunda([5.5, 12.5], 3.5),
      // 12, with 13 to its north and 14 to its south
      rectangle([17, 9], [26, 16]),
      rectangle([20, 6], [21, 19]),
      rectangle([17, 2], [24, 6]),
      rotunda([20.5, 21.5], 3.5),
      // 15 and 16
      rectangle([26, 12], [30, 13]),
      polygon([31, 8], [40, 8], [41, 9], [41, 16], [40, 17], [31, 17], [30, 16], [30, 9]),
    ],
    water: [circle([22.3, 22.3], 0.7)],
    doors: [
      door([9, 12, 9, 13]),
      door([17, 12, 17, 13]),
      door([20, 9, 21, 9]),
      door([20, 16, 21, 16]),
      door([26, 12, 26, 13]),
      LAST_DOOR,
    ],
    stairs: [{ line: [0, 12.5, 2, 12.5], width: 1 }],
    props: [
      ...several('brazier', ...BRAZIERS),
      ...several(
        'crate',
        [18.5, 9.5],
        [22.5, 9.5],
        [23.4, 9.5],
        [18.5, 15.5],
        [22.5, 15.5],
        [17.5, 5.5],
      ),
      ...several('table', [18.6, 20.4], [34.5, 9.5], [34.5, 15.5]),
      ...several('pillar', [33.5, 10.5], [33.5, 14.5]),
      ...several('urn', [17.5, 3.5], [19.5, 2.5], [22.5, 19.8]),
      ...several('bones', [12.2, 12.5], [21.4, 4.4]),
      { kind: 'mosaic', at: [5.5, 12.5] },
      { kind: 'web', at: [26, 9], turn: 90 },
      ...several('chest', [20.5, 2.5], [22.5, 3.5]),
      { kind: 'carpet', at: [36, 12.5] },
      { kind: 'table', at: [39.8, 12.5], turn: 90 },
    ],
    lights: BRAZIERS.map(firelight),
    starts: { party: [4, 12], foes: [21, 12] },
    notes: EXCHEQUER_NOTES,
  },
};
