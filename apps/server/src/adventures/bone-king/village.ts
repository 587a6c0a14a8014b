import { circle, edgesOf, firelight, rectangle, ringOf, several } from '@dodeca/maps';
import type { Chapter, Person } from '../adventure.ts';
import { door, note, stroke } from '../shorthand.ts';

export const MARL: Person = { name: 'Old Marl', art: 'cowled', at: [[4, 5]] };
export const HOB: Person = { name: 'Hob', art: 'blacksmith', at: [[18, 4]] };
const WICK: Person = { name: 'Sister Wick', art: 'nun-face', at: [[12, 14]] };

const ROOMS = [rectangle([3, 3], [12, 8]), rectangle([15, 3], [21, 8])];

export const VILLAGE: Chapter = {
  name: 'Tallow End',
  fog: 'none',
  folder: 'First evening',
  notesIn: 'First evening',
  people: [MARL, HOB, WICK],
  landscape: [
    ['water', stroke(2, [26, -1], [24.5, 5], [25.5, 11], [24, 19]), circle([16.5, 14], 1.2)],
    ['floor', ...ROOMS],
    [
      'road',
      stroke(2, [-1, 11], [7, 10.4], [18, 10.4], [25, 10.6], [31, 10.4]),
      stroke(1, [7.5, 8], [7.5, 10]),
      stroke(1, [17.5, 8], [17.5, 10]),
      stroke(1.2, [12.6, 11], [12.4, 14.5]),
    ],
    [
      'house',
      circle([10, 15], 1.7),
      rectangle([1, 13], [5, 16]),
      rectangle([5.6, 13.4], [7.6, 17]),
      rectangle([19, 13], [22.5, 15.5]),
    ],
    [
      'trees',
      stroke(3, [0, 0.5], [14, 0.3], [22, 0.6]),
      circle([29, 3], 3),
      circle([28.5, 16], 2.8),
    ],
  ],
  plan: {
    width: 30,
    height: 18,
    floor: [],
    water: [],
    walls: ROOMS.map(ringOf).flatMap(edgesOf),
    doors: [door([7, 8, 8, 8]), door([17, 8, 18, 8])].map((each) => ({ ...each, open: true })),
    props: [
      ...[4, 5.7].map((y) => ({ kind: 'table' as const, at: [5.5, y] as const, turn: 90 })),
      ...several('barrel', [3.5, 3.5], [11.5, 3.5], [11.5, 4.3], [20.5, 7.5]),
      ...several('crate', [3.5, 7.5], [4.5, 7.5], [15.5, 7.5]),
      ...several('urn', [8.5, 3.45], [9.3, 3.5]),
      { kind: 'table', at: [16.3, 3.6] },
      { kind: 'brazier', at: [20.4, 3.6] },
    ],
    lights: [firelight([20.4, 3.6])],
    starts: { party: [8, 5], foes: [22, 10] },
    notes: [
      note(
        [7.5, 3.6],
        '# 1. Marl’s Stores',
        '> Last night six skeletons walked into Tallow End, unhooked the village bell and left a receipt. Old Marl slides it over her counter. “He lives under the hill. Bring our bell back, and keep whatever else you find.”',
        '[The King’s demand](handout) [Marl’s Stores](shop)',
        '[[Old Marl]] sends them to [[Hob]] for iron and to [[Sister Wick]] for history. When they set out: [The Bell Road](scene)',
        'With only one evening, go straight there: [The Crypt](scene)',
        '*The fights are meant for four heroes. You run any that no player takes. [[Running the campaign]] has the whole story.*',
      ),
      note(
        [18.5, 6.5],
        '# 2. The Forge',
        '> The smith has not slept. He cast that bell, and he has spent the night making things with edges.',
        'He has passed his hat round the village, so that the heroes have something to spend: [The collection](loot) [Hob’s Forge](shop)',
        '[[Hob]] saw which way the skeletons went, and that a seventh, very tall, walked behind them with a pen.',
      ),
      note(
        [13.5, 12.6],
        '# 3. The Empty Tower',
        '> Sister Wick still pulls the rope at every hour. It comes down in her hands, and she coils it up again.',
        '[[Sister Wick]] keeps the parish book. Anyone who leafs through it may find the King’s funeral: [Knowledge (History) 6](roll)',
        'On a success: [The parish book](handout)',
        'Whoever asks round the village hears one of the [[Rumours]].',
      ),
      note(
        [2.5, 9.3],
        '# 4. The bell comes home',
        '*This is for the end.*',
        '> The bell goes up at dawn, a little crooked. Sister Wick rings it until somebody begs her to stop. Under the hill, for the first time in three centuries, nobody is counting anything.',
        'Give everyone half a Rank for the adventure: [Ranks](tool)',
        'Marl pays half of what any treasure is worth: [Marl’s Stores](shop)',
        'Then look back on it together: [Recap](tool)',
      ),
    ],
  },
};
