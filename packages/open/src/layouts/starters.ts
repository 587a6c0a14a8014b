// The sheets that a GM can begin from. They are built as the GM would build them.
import { withField } from './editing.ts';
import type { Layout, Role } from './layout.ts';
import type { FieldDraft } from './schemas.ts';

export interface Starter {
  name: string;
  summary: string;
  initiative: string;
  heroes: FieldDraft[];
  monsters: FieldDraft[];
}

const heading = (name: string): FieldDraft => ({ kind: 'heading', name });
const list = (name: string): FieldDraft => ({ kind: 'list', name });
const tick = (name: string): FieldDraft => ({ kind: 'tick', name });
const line = (name: string): FieldDraft => ({ kind: 'text', name, long: false });
const button = (name: string, formula: string): FieldDraft => ({ kind: 'button', name, formula });
const number = (name: string, start: number, key?: string): FieldDraft => ({
  kind: 'number',
  name,
  key,
  start,
});
const worked = (name: string, formula: string, key?: string): FieldDraft => ({
  kind: 'worked',
  name,
  key,
  formula,
});
const pool = (name: string, start: number, key?: string): FieldDraft => ({
  kind: 'pool',
  name,
  key,
  start,
  bar: true,
});

const skill = (name: string): FieldDraft[] => [
  number(name, 40),
  button(`${name} test`, `1d100<=@${name.toLowerCase()}`),
];

const HIT_POINTS = pool('Hit points', 10, 'hp');
const NOTES: FieldDraft = { kind: 'text', name: 'Notes', long: true };

const ABILITIES = [
  'Strength',
  'Dexterity',
  'Constitution',
  'Intelligence',
  'Wisdom',
  'Charisma',
].map((name) => ({ name, key: name.slice(0, 3).toLowerCase() }));
const CHECKS = ABILITIES.map(({ name, key }) => button(`${name} check`, `1d20 + @${key}`));
const TRAITS = ['Body', 'Wits', 'Nerve', 'Charm'];

export const STARTERS = {
  blank: {
    name: 'Blank',
    summary: 'Hit points and notes. The rest is yours to add.',
    initiative: '1d20',
    heroes: [HIT_POINTS, NOTES],
    monsters: [HIT_POINTS, NOTES],
  },
  d20: {
    name: 'd20',
    summary: 'Six abilities with their modifiers, armour, attacks and checks.',
    initiative: '1d20 + @dex',
    heroes: [
      line('Class'),
      HIT_POINTS,
      number('Level', 1),
      worked('Proficiency', '2 + floor((@level - 1) / 4)', 'prof'),
      number('Armour class', 10, 'ac'),
      number('Speed', 30),
      heading('Abilities'),
      ...ABILITIES.flatMap(({ name, key }) => [
        number(name, 10),
        worked(`${name} modifier`, `floor((@${name.toLowerCase()} - 10) / 2)`, key),
      ]),
      heading('Rolls'),
      button('Melee attack', '1d20 + @str + @prof'),
      button('Ranged attack', '1d20 + @dex + @prof'),
      ...CHECKS,
      list('Weapons and spells'),
      list('Gear'),
      number('Gold', 0),
      NOTES,
    ],
    monsters: [
      HIT_POINTS,
      number('Armour class', 10, 'ac'),
      number('Dexterity modifier', 0, 'dex'),
      number('Attack bonus', 2, 'bonus'),
      line('Damage'),
      button('Attack', '1d20 + @bonus'),
      list('Actions'),
      NOTES,
    ],
  },
  pool: {
    name: 'Dice pool',
    summary: 'Traits that give six-sided dice, of which each 5 or 6 is a success.',
    initiative: '1d6 + @wits',
    heroes: [
      line('Calling'),
      pool('Health', 6),
      pool('Resolve', 4),
      tick('Helped'),
      ...TRAITS.map((name) => number(name, 2)),
      ...TRAITS.map((name) => button(`${name} roll`, `(@${name.toLowerCase()} + @helped)d6>=5`)),
      list('Talents'),
      list('Gear'),
      NOTES,
    ],
    monsters: [
      pool('Health', 4),
      number('Threat', 3),
      number('Wits', 2),
      button('Attack', '@threat d6>=5'),
      list('Actions'),
      NOTES,
    ],
  },
  percentile: {
    name: 'Percentile',
    summary: 'Skills out of 100, to roll under with a d100.',
    initiative: '@agility',
    heroes: [
      line('Trade'),
      HIT_POINTS,
      pool('Composure', 50),
      ...['Agility', 'Fighting', 'Lore', 'Notice', 'Persuasion'].flatMap(skill),
      list('Gear'),
      NOTES,
    ],
    monsters: [HIT_POINTS, ...['Agility', 'Fighting'].flatMap(skill), line('Damage'), NOTES],
  },
} satisfies Record<string, Starter>;

export type StarterId = keyof typeof STARTERS;

export function layoutFrom({ name, initiative, ...drafts }: Starter, role: Role): Layout {
  const [whose, sight] =
    role === 'heroes' ? (['hero', 'number'] as const) : (['monster', 'word'] as const);
  const empty: Layout = { name: `${name} ${whose}`, fields: {}, end: 0, life: null, initiative };
  return drafts[role].reduce((layout, draft) => withField(layout, draft, sight)[0], empty);
}
