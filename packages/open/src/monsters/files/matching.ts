// Which column of a file goes to which field.
import {
  type Column,
  HP_COLUMN,
  LOOKS_COLUMNS,
  NAME_COLUMN,
  plainLetters,
} from '@dodeca/adventuring/public';
import { cached } from '@dodeca/protocol';
import { type Field, fieldsOf, type Layout } from '../../layouts/layout.ts';
import { isBlank, modifierFrom, numberFrom, poolFrom, tickFrom, wordsOf } from './cells.ts';
import { type Grid, type Written, writtenIn } from './grid.ts';
import { jsonListIn } from './lists.ts';

export const FILLED_KINDS = ['number', 'text', 'tick', 'list', 'pool'] as const;
export type FilledKind = (typeof FILLED_KINDS)[number];

/** What every monster has, whatever its sheet. */
export const OWN_COLUMNS = { name: NAME_COLUMN, ...LOOKS_COLUMNS } as Record<OwnColumn, Column>;
export type OwnColumn = 'name' | 'flavour' | 'picture' | 'alias';

/** With `none`, the column is left out. */
export type Target = OwnColumn | 'none' | `field:${string}` | `new:${FilledKind}`;

const LIFE = `hp, ${HP_COLUMN.aliases}, life, life points, vitality`;

/** Each line is one thing, as different books head it. */
const SYNONYMS = [
  LIFE,
  'ac, armour class, armour, defence',
  'attack bonus, to hit, hit bonus, attack, atk, ab',
  'damage, dmg, damage dice',
  'actions, attacks, attack, weapons, moves',
  'notes, note, description, desc, comments, special',
  'speed, move, movement, mv',
  'challenge, challenge rating, cr',
  'experience, xp, exp',
  'hit dice, hd',
  'level, lvl',
  'initiative, init',
  'morale, ml',
  'mana, mp, magic points',
  ...['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'].flatMap(
    (name) => [
      `${name}, ${name.slice(0, 3)}`,
      `${name} modifier, ${name} mod, ${name} bonus, ${name.slice(0, 3)} mod, ${name.slice(0, 3)} modifier, ${name.slice(0, 3)} bonus`,
    ],
  ),
].map(spellingsIn);

function plain(text: string): string {
  return plainLetters(text.slice(0, 100))
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace('armor', 'armour')
    .replace('defense', 'defence');
}

function spellingsIn(list: string): string[] {
  return list.split(',').map(plain).filter(Boolean);
}

export const filledFields = (layout: Layout): Field[] =>
  fieldsOf(layout).filter(({ kind }) => FILLED_KINDS.some((each) => each === kind));

export const isModifier = ({ name }: Field): boolean => /\bmod(?:ifier)?$/i.test(name);

interface Claimant {
  target: Target;
  field?: Field;
  /** Its own names, and then what else people call it. */
  spellings: [string[], string[]];
}

const claimantsOf = cached((layout: Layout): Claimant[] => [
  ...Object.entries(OWN_COLUMNS).map(([target, { title, aliases }]): Claimant => ({
    target: target as OwnColumn,
    spellings: [[plain(title)], spellingsIn(aliases)],
  })),
  ...filledFields(layout).map((field): Claimant => {
    const own = [field.name, field.key].map(plain);
    const others = SYNONYMS.filter((line) => own.some((each) => line.includes(each))).flat();
    return {
      target: `field:${field.id}`,
      field,
      spellings: [own, [...(field.formerly ?? []).map(plain), ...others]],
    };
  }),
]);

const PART =
  /^(?:max(?:imum)?|current)(?=.)|(?<=.)(?:max(?:imum)?|current|value|average|avg|score)$/;

/** The ways to read a heading, the most literal first: "HP (max)", "hp.average", "stats.hp", "Attack 2". */
function readingsOf(path: string[]): string[] {
  const bare = path.map((key) => plain(key.slice(0, 100).replace(/\([^)]*\)|\[[^\]]*\]/g, '')));
  // The "dex" of a creature's saves is not its own.
  const starts = /^(?:sav|skill)/.test(bare[0] ?? '') ? bare.slice(0, 1) : bare;
  const tails = starts.map((_, from) => bare.slice(from).join(''));
  return [plain(path.join('')), ...tails.flatMap((tail) => [tail, tail.replace(PART, '')])];
}

export const headingTest =
  (layout: Layout) =>
  (text: string): boolean => {
    const readings = text && text.length <= 60 ? readingsOf([text]) : [];
    const known = [...claimantsOf(layout).flatMap(({ spellings }) => spellings), ...SYNONYMS];
    return readings.some((reading) => known.some((line) => line.includes(reading)));
  };

const READERS = { number: numberFrom, pool: poolFrom, tick: tickFrom };

const isMostly = (cells: Written[], test: (cell: Written) => boolean): boolean =>
  cells.filter(test).length * 2 > cells.length;

const isNumber = (cell: Written): boolean => 'value' in numberFrom(cell);

function suits({ kind }: Field, cells: Written[]): boolean {
  if (kind === 'number' || kind === 'pool' || kind === 'tick')
    return isMostly(cells, (cell) => 'value' in READERS[kind](cell));
  return kind === 'text' || !isMostly(cells, (cell) => !Array.isArray(cell) && isNumber(cell));
}

/** A column headed DEX may hold scores such as 14, which as modifiers would spoil every roll. */
const holdsScores = (cells: Written[]): boolean =>
  isMostly(cells, (cell) => {
    const read = modifierFrom(cell);
    return 'value' in read && read.value > 7 && !wordsOf(cell).includes('+');
  });

/** Lower is better, and null is no match. */
function distanceOf(
  { field, spellings }: Claimant,
  path: string[],
  cells: Written[],
): number | null {
  if (field && path.join() === `@${field.key}`) return -1;
  const readings = readingsOf(path).slice(0, field || path.length === 1 ? undefined : 2);
  // A list takes "Attack 2", and every part of `"actions": {…}`.
  if (field?.kind === 'list' || field?.kind === 'text')
    readings.push(plain(path[0] ?? '').replace(/\d+$/, ''));
  const [own = -1, other = -1] = spellings.map((line) =>
    readings.findIndex((each) => line.includes(each)),
  );
  if (field && isModifier(field) && !/mod|bonus/.test(readings[0] ?? '') && holdsScores(cells))
    return null;
  if (own >= 0) return own;
  return other >= 0 && (!field || suits(field, cells)) ? 100 + other : null;
}

/** A pool takes two columns for what is left and the most, and a list or a text takes any number. */
function canJoin({ field }: Claimant, paths: string[][]): boolean {
  if (field?.kind === 'pool')
    return paths.length === 2 && paths.filter((path) => /max/i.test(path.join())).length === 1;
  return (
    field?.kind === 'list' ||
    (field?.kind === 'text' && (field.long || paths.every((path) => path.length > 1)))
  );
}

const filledIn = (grid: Grid, column: number): Written[] =>
  writtenIn(grid, column).filter((cell) => !isBlank(cell));

/** One for each column. With no heading for names, they are in the first free column of words. */
export function matchColumns(grid: Grid, layout: Layout): Target[] {
  const targets = grid.columns.map((): Target => 'none');
  const claims = grid.columns.flatMap((path, column) => {
    const cells = filledIn(grid, column);
    return claimantsOf(layout).flatMap((claimant) => {
      const distance = distanceOf(claimant, path, cells);
      return distance === null ? [] : { column, claimant, distance };
    });
  });
  for (const { column, claimant } of claims.sort((a, b) => a.distance - b.distance)) {
    const paths = grid.columns.filter(
      (_, each) => each === column || targets[each] === claimant.target,
    );
    if (targets[column] === 'none' && (paths.length === 1 || canJoin(claimant, paths)))
      targets[column] = claimant.target;
  }
  const words = targets.findIndex(
    (target, column) => target === 'none' && !isMostly(filledIn(grid, column), isNumber),
  );
  return targets.includes('name') || words < 0 ? targets : targets.with(words, 'name');
}

/** The kind of field that would lose the least of a column. */
export function kindFor(grid: Grid, column: number): FilledKind {
  const cells = filledIn(grid, column);
  const all = (test: (text: string, cell: Written) => boolean): boolean =>
    cells.length > 0 && cells.every((cell) => test(wordsOf(cell), cell));
  const isLife = readingsOf(grid.columns[column] ?? []).some((each) =>
    spellingsIn(LIFE).includes(each),
  );
  if (
    all((text, cell) => 'value' in poolFrom(cell) && (isLife || /^\d+\/\d+$/.test(text))) &&
    !all((text) => text.startsWith('1/'))
  )
    return 'pool';
  if (all((text, cell) => isNumber(cell) && /^[^/\p{L}]*(?:[eE]\+\d+|\(.*\))?$/u.test(text)))
    return 'number';
  if (all((_, cell) => 'value' in tickFrom(cell))) return 'tick';
  const isList = (cell: Written): boolean =>
    Array.isArray(cell) ||
    jsonListIn(String(cell)) !== null ||
    /^[^.]*[;|\n][^.]*$/.test(String(cell).slice(0, 500));
  return cells.some(isList) ? 'list' : 'text';
}
