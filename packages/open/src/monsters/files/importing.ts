// The monsters that a file comes to, once its columns are matched.
import {
  failedFormula,
  MONSTER_LIMITS,
  nameKey,
  NO_MONSTERS,
  PICTURES,
  quoted,
  TOO_MANY,
  tidy,
  type Unread,
} from '@dodeca/adventuring/public';
import { demandOf, inWords, sameJson } from '@dodeca/protocol';
import { Filler } from '../../formulas/filler.ts';
import { problemWith } from '../../layouts/checking.ts';
import { freeWord, withField } from '../../layouts/editing.ts';
import { type Field, fieldsOf, type Layout } from '../../layouts/layout.ts';
import { draftSchema, type FieldDraft } from '../../layouts/schemas.ts';
import { OPEN_LIMITS } from '../../limits.ts';
import type { Pool, Value } from '../../sheets/sheet.ts';
import type { Monster } from '../../world.ts';
import { monsterSchema } from '../schemas.ts';
import {
  isBlank,
  modifierFrom,
  numberFrom,
  poolFrom,
  type Read,
  tickFrom,
  wordsOf,
} from './cells.ts';
import { type Grid, type Written, writtenIn } from './grid.ts';
import { entriesFrom } from './lists.ts';
import { isModifier, OWN_COLUMNS, type OwnColumn, type Target } from './matching.ts';

export interface Import {
  ok: true;
  monsters: Monster[];
  /** To be added to the sheet. */
  fields: FieldDraft[];
  /** The sheet with them. */
  layout: Layout;
  warnings: string[];
}

interface Cell {
  written: Written;
  place: string;
  column: number;
}

/** Where a column's cells go. */
type Slot = Field | OwnColumn;

const isOfKind = (slot: Slot | undefined, kind: Field['kind']): boolean =>
  typeof slot === 'object' && slot.kind === kind;

/** A text field that has more than this in some cell gets several lines. */
const SHORT_TEXT = 40;

export const titleOf = (path: string[]): string => path.join(' › ');

/** "legendary_actions" gives "Legendary actions". */
function fieldName(path: string[], layout: Layout): string {
  const words = (keys: string[]): string =>
    tidy(keys.join(' ').replaceAll('_', ' ')).replace(/^@/, '');
  const room = OPEN_LIMITS.nameLength - ' 999'.length;
  const name =
    words(words(path).length > room ? path.slice(-1) : path)
      .slice(0, room)
      .trim() || 'Field';
  const taken = fieldsOf(layout).map((each) => each.name.toLowerCase());
  const free = name + freeWord(name.toLowerCase(), taken, ' ').slice(name.toLowerCase().length);
  return free.charAt(0).toUpperCase() + free.slice(1);
}

class Importer {
  readonly problems = new Set<string>();
  readonly fields: FieldDraft[] = [];
  layout: Layout;
  readonly #grid: Grid;
  readonly #slots: (Slot | undefined)[];
  /** By column and aside, so that a thousand like cells make one warning. */
  readonly #asides = new Map<string, { first: Cell; aside: string; count: number }>();

  constructor(grid: Grid, targets: Target[], layout: Layout) {
    [this.#grid, this.layout] = [grid, layout];
    this.#slots = targets.map((target, column) => this.#slotFor(target, column));
    if (!this.#slots.includes('name'))
      this.problems.add('Choose the column that has the monsters’ names.');
    for (const slot of this.#slots) if (slot) this.#checkSharing(slot);
    const problem = this.fields.length > 0 ? problemWith(this.layout) : null;
    if (problem !== null) this.problems.add(problem);
  }

  get warnings(): string[] {
    return [...this.#asides.values()].map(
      ({ first, aside, count }) =>
        `${first.place}: of ${quoted(wordsOf(first.written))}${count > 1 ? ` and ${count - 1} more` : ''}, ${aside}.`,
    );
  }

  /** Each monster's cells. It may take several rows, which repeat its name or only add to its lists. */
  gathered(): Cell[][] {
    const named = new Map<string, Cell[]>();
    let above: Cell[] | undefined;
    for (const row of this.#grid.rows) {
      const cells = [...row.cells].flatMap(([column, cell]) =>
        this.#slots[column] ? { ...cell, column } : [],
      );
      const name = cells.find(({ column }) => this.#slots[column] === 'name');
      if (name) {
        const key = nameKey({ name: tidy(wordsOf(name.written)).normalize() });
        named.set(key, (above = named.get(key) ?? []));
      }
      const isListed = ({ column }: Cell): boolean => isOfKind(this.#slots[column], 'list');
      if (name || (above && cells.every(isListed))) above?.push(...cells);
      else if (cells.length > 0) this.problems.add(`${row.place}: has no name. Fill it in.`);
    }
    return [...named.values()];
  }

  monsterOf(cells: Cell[]): Monster | undefined {
    const bySlot = new Map<Slot, Cell[]>();
    // The rows of one monster may repeat a cell.
    const distinct = new Map(
      cells.toReversed().map((cell) => [JSON.stringify([cell.column, cell.written]), cell]),
    );
    const firsts = new Set(distinct.values());
    for (const cell of cells.filter((each) => firsts.has(each))) {
      const slot = this.#slots[cell.column];
      const failed = failedFormula({ place: cell.place, text: wordsOf(cell.written) });
      if (failed !== null) this.problems.add(failed);
      else if (slot && (slot === 'name' || isOfKind(slot, 'text') || !isBlank(cell.written)))
        bySlot.set(slot, (bySlot.get(slot) ?? []).concat(cell));
    }
    const made: { values: Record<string, Value | undefined> } & Partial<Record<OwnColumn, string>> =
      { values: {} };
    for (const [slot, some] of bySlot) {
      if (typeof slot === 'string') made[slot] = this.#own(slot, some);
      else made.values[slot.id] = this.#value(slot, some);
    }
    const { data, error } = monsterSchema.safeParse(JSON.parse(JSON.stringify(made)));
    for (const issue of error?.issues ?? []) {
      const [top, id] = issue.path.map(String);
      const [cell] = bySlot.get(this.layout.fields[id ?? ''] ?? (top as OwnColumn)) ?? [];
      if (cell) this.#fault(cell, demandOf(issue));
      else if (top === 'values')
        this.problems.add(`${cells[0]?.place}: this monster’s sheet ${demandOf(issue)}.`);
    }
    return data;
  }

  #slotFor(target: Target, column: number): Slot | undefined {
    const [how, which = ''] = target.split(':');
    if (how === 'field') return this.layout.fields[which];
    if (how !== 'new') return target === 'none' ? undefined : (target as OwnColumn);
    const name = fieldName(this.#grid.columns[column] ?? [], this.layout);
    const long = writtenIn(this.#grid, column)
      .map(wordsOf)
      .some((text) => text.length > SHORT_TEXT || text.includes('\n'));
    const { data: draft } = draftSchema.safeParse({
      name,
      kind: which,
      ...{ text: { long }, pool: { start: 0 } }[which],
    });
    if (!draft) return void this.problems.add(`${quoted(name)} cannot be the name of a field.`);
    const [layout, field] = withField(this.layout, draft, 'word');
    this.layout = layout;
    this.fields.push(draft);
    return field;
  }

  #columnsOf(slot: Slot): string[][] {
    return this.#grid.columns.filter((_, column) => this.#slots[column] === slot);
  }

  #checkSharing(slot: Slot): void {
    const [name, kind] =
      typeof slot === 'string' ? [OWN_COLUMNS[slot].title] : [slot.name, slot.kind];
    const titles = this.#columnsOf(slot).map((path) => quoted(titleOf(path)));
    if (kind !== 'list' && kind !== 'text' && titles.length > (kind === 'pool' ? 2 : 1))
      this.problems.add(
        `${inWords(titles)} cannot ${titles.length > 2 ? 'all' : 'both'} go to ${name}. Leave one out.`,
      );
  }

  #fault({ place, written }: Cell, fault: string): void {
    this.problems.add(`${place}: ${quoted(tidy(wordsOf(written)))} ${fault}.`);
  }

  #note(cell: Cell, aside: string): void {
    const key = `${cell.column} ${aside}`;
    const { first = cell, count = 0 } = this.#asides.get(key) ?? {};
    this.#asides.set(key, { first, aside, count: count + 1 });
  }

  /** One value for each column. Rows of one monster must agree on it. */
  #read<Result>(cells: Cell[], read: (written: Written) => Read<Result>): Result[] {
    const found = new Map<number, [Cell, Result]>();
    for (const cell of cells) {
      const [result, [earlier, value] = []] = [read(cell.written), found.get(cell.column)];
      if ('fault' in result) this.#fault(cell, result.fault);
      else if (!earlier) {
        found.set(cell.column, [cell, result.value]);
        if (result.aside) this.#note(cell, result.aside);
      } else if (!sameJson(value, result.value))
        this.#fault(
          cell,
          `differs from ${earlier.place}, whose monster has the same name. Make them agree, or rename one`,
        );
    }
    return [...found.values()].map(([, value]) => value);
  }

  #own(slot: OwnColumn, cells: Cell[]): string | undefined {
    const [text] = this.#read(slot === 'name' ? cells.slice(0, 1) : cells, (written) => ({
      value: tidy(wordsOf(written)),
    }));
    if (slot !== 'picture') return text;
    const picture = PICTURES.find((art) => art === text?.toLowerCase());
    if (!picture && cells[0]) this.#note(cells[0], 'the set has no such picture');
    return picture;
  }

  /** Where columns share a field, each cell says which it came from. */
  #labelled(field: Field, { column, written }: Cell): string {
    const path = this.#grid.columns[column] ?? [];
    const isOwn = path.join().toLowerCase() === field.name.toLowerCase();
    const isBare = isOwn || (path.length === 1 && this.#columnsOf(field).length === 1);
    return (isBare ? '' : `${path.at(-1)}: `) + wordsOf(written);
  }

  #value(field: Field, cells: Cell[]): Value | undefined {
    if (field.kind === 'tick') return this.#read(cells, tickFrom)[0];
    if (field.kind === 'text') {
      const text = cells.map((cell) => this.#labelled(field, cell)).join('\n');
      return field.long ? text : text.replace(/\n+/g, ', ');
    }
    if (field.kind === 'pool') {
      const pools: Pool[] = this.#read(cells, poolFrom);
      const [now, most] = [pools.map((each) => each.now), pools.map((each) => each.most)];
      return pools[0] && { now: Math.min(...now), most: Math.max(...most) };
    }
    if (field.kind === 'list') {
      const filler = Filler.onTrial(this.layout);
      const isPart = ({ column, written }: Cell): boolean =>
        !Array.isArray(written) && (this.#grid.columns[column]?.length ?? 0) > 1;
      const entries = cells.flatMap((cell) =>
        entriesFrom(isPart(cell) ? [this.#labelled(field, cell)] : cell.written, filler),
      );
      if (entries.length <= OPEN_LIMITS.rows)
        return entries.map((entry, index) => ({ id: `row-${index + 1}`, ...entry }));
      if (cells[0])
        this.#fault(cells[0], `has more than the ${OPEN_LIMITS.rows} rows that a list can`);
      return undefined;
    }
    const [number] = this.#read(cells, isModifier(field) ? modifierFrom : numberFrom);
    if (number && cells[0] && Number(number.toFixed(2)) !== number)
      this.#note(cells[0], 'two decimals are kept');
    return number;
  }
}

/** All of them, or all that is wrong. */
export function importOf(grid: Grid, targets: Target[], layout: Layout): Import | Unread {
  const importer = new Importer(grid, targets, layout);
  const { problems, fields } = importer;
  const gathered = problems.size > 0 ? [] : importer.gathered();
  if (gathered.length > MONSTER_LIMITS.monsters) return { ok: false, problems: [TOO_MANY] };
  const monsters = gathered.flatMap((cells) => importer.monsterOf(cells) ?? []);
  if (problems.size > 0) return { ok: false, problems: [...problems] };
  if (monsters.length === 0) return { ok: false, problems: [NO_MONSTERS] };
  const warnings = [...new Set([...grid.warnings, ...importer.warnings])];
  return { ok: true, monsters, fields, layout: importer.layout, warnings };
}
