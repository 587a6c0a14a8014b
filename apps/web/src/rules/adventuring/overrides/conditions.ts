// The conditions that the GM is offered, and those of their own that this browser remembers.
import { type Overruling, type RulingChoices, sameWord } from '@dodeca/adventuring/public';
import { readJson, write } from '../../../ui/storage.ts';

type Setting = Extract<Overruling, { type: 'set-condition' }>;
export type Span = NonNullable<Setting['span']>;

export interface Condition extends Pick<Setting, 'art' | 'damage' | 'losesTurns' | 'span'> {
  name: string;
}

/** Reminders for the table, but for what each says that it does. */
const USUAL: Condition[] = [
  { name: 'Prone', art: 'falling' },
  { name: 'Blinded', art: 'blindfold' },
  { name: 'Frightened', art: 'screaming' },
  {
    name: 'Stunned',
    art: 'knocked-out-stars',
    losesTurns: true,
    span: { count: 1, unit: 'rounds' },
  },
  { name: 'Burning', art: 'fire', damage: '1d4', span: { count: 3, unit: 'rounds' } },
];

export const PLAIN = { art: 'hazard-sign' };

export const CONDITION_ARTS = [
  PLAIN,
  ...USUAL,
  { art: 'poison-bottle' },
  { art: 'bleeding-wound' },
  { art: 'snowflake-1' },
  { art: 'spider-web' },
  { art: 'sleepy' },
  { art: 'manacles' },
  { art: 'snail' },
  { art: 'wingfoot' },
  { art: 'invisible' },
  { art: 'cursed-star' },
  { art: 'angel-outfit' },
  { art: 'charm' },
].flatMap(({ art }) => art ?? []);

const MOST_RECENT = 8;
/** The owner is a seat at a table. */
const entryFor = (owner: string): string => `conditions:${owner}`;

const isCondition = (stored: unknown): stored is Condition =>
  typeof (stored as Partial<Condition> | null)?.name === 'string';

/** The first of each name. */
const distinct = (all: Condition[]): Condition[] =>
  all.filter(({ name }, index) => all.findIndex((each) => sameWord(each.name, name)) === index);

export function recentAt(owner: string): Condition[] {
  const stored = readJson(entryFor(owner));
  return Array.isArray(stored) ? stored.filter(isCondition) : [];
}

export function remember(owner: string, condition: Condition): void {
  const recent = distinct([condition, ...recentAt(owner)]).slice(0, MOST_RECENT);
  write(entryFor(owner), JSON.stringify(recent));
}

/** The GM's own come first, and take the place of others of their names. */
export function conditionsAt(owner: string, { conditions }: RulingChoices): Condition[] {
  const games = Object.entries(conditions).flatMap(([id, { name, art, brief }]): Condition[] =>
    id === 'other' ? [] : [{ name, art, ...(brief && { span: { count: 2, unit: 'rounds' } }) }],
  );
  return distinct([...recentAt(owner), ...games, ...USUAL]);
}

export const spanText = ({ count, unit }: Span): string =>
  `${count} ${count === 1 ? unit.slice(0, -1) : unit}`;
