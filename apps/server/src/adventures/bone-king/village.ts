import { circle, firelight, type Point, rectangle, rotunda, several } from '@dodeca/maps';
import type { Chapter } from '../adventure.ts';
import { door, note } from '../shorthand.ts';

const HEARTHS: Point[] = [
  [1.6, 5.5],
  [11.4, 1.6],
  [14.6, 3.6],
  [14.6, 9.4],
  [8.5, 10.4],
];

export const VILLAGE: Chapter = {
  name: 'Tallow End',
  fog: 'none',
  plan: {
    width: 21,
    height: 12,
    floor: [rectangle([1, 1], [12, 11]), rectangle([12, 6], [14, 7]), rotunda([16.5, 6.5], 3.5)],
    water: [circle([17, 6.5], 1.1)],
    doors: [{ ...door([12, 6, 12, 7]), open: true }],
    props: [
      { kind: 'carpet', at: [9.4, 6.5] },
      ...[3.4, 5.1, 6.8].map((y) => ({ kind: 'table' as const, at: [3.6, y] as const, turn: 90 })),
      ...several(
        'barrel',
        [1.5, 1.5],
        [2.25, 1.5],
        [1.5, 2.25],
        [11.5, 10.5],
        [10.75, 10.5],
        [18.9, 4.6],
      ),
      { kind: 'crate', at: [1.55, 10.4], turn: 6 },
      { kind: 'crate', at: [2.5, 10.45], turn: 352 },
      { kind: 'crate', at: [1.5, 9.45] },
      { kind: 'chest', at: [1.55, 7.5], turn: 270 },
      ...several('urn', [6.5, 1.45], [7.3, 1.5], [8.1, 1.45]),
      ...several('brazier', ...HEARTHS),
    ],
    lights: HEARTHS.map(firelight),
    starts: { party: [6, 5], foes: [15, 6] },
    notes: [
      note(
        [7.5, 3.5],
        '# 1. Marl’s Stores',
        '> Last night six skeletons walked into Tallow End, unhooked the village bell and left a receipt. Old Marl slides it over her counter. “He lives under the hill. Bring our bell back, and keep whatever else you find.”',
        '[The King’s demand](handout) [Marl’s Stores](shop)',
        'Marl knows that the King was buried with his whole household, and that her errand boy Pim went to sell them candles a month ago. She recommends the Nettle Tonic.',
        'When everyone is ready: [The Crypt](scene)',
        '*The fights are meant for four heroes. You run any that no player takes.*',
      ),
      note(
        [15.5, 6.5],
        '# 2. The bell comes home',
        '*This is for the end of the evening.*',
        '> The bell goes up at dawn, a little crooked. Marl rings it until somebody begs her to stop. Under the hill, for the first time in three centuries, nobody is counting anything.',
        'Give everyone half a Rank for the adventure: [Ranks](tool)',
        'Marl pays half of what any treasure is worth: [Marl’s Stores](shop)',
        'Then look back on the night together: [Recap](tool)',
      ),
    ],
  },
};
