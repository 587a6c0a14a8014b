import { MONSTER_LIMITS } from '../own-monsters.ts';
import { type ColumnMap, mapColumns } from './columns.ts';
import { type Fields, isObject } from './contents.ts';
import { isTooDeep, TOO_DEEP } from './json-cell.ts';
import {
  type Cell,
  type Cells,
  type Findings,
  type Listing,
  printable,
  quoted,
  tidy,
  TOO_MANY,
  Unreadable,
} from './reading.ts';

type Pair = [key: string, value: unknown];

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** A list, an object that holds the list, or one monster alone. */
function listIn(file: unknown): unknown[] {
  if (isList(file)) return file;
  const pairs = isObject(file) ? Object.entries(file) : [];
  const list = pairs.find(([key]) => /^(?:monsters|bestiary|creatures)$/i.test(key))?.[1];
  if (isList(list)) return list;
  if (pairs.some(([key]) => /^name$/i.test(key))) return [file];
  throw new Unreadable('The file has no list of monsters. Write it as {"monsters": [ … ]}.');
}

const scalarText = (value: unknown): string | null =>
  typeof value === 'string' || typeof value === 'number' ? tidy(String(value)) : null;

/** Reads one object, whose keys may be spelt in all the ways that a CSV file's headings may. */
class JsonObject {
  readonly columnMap: ColumnMap;
  readonly #pairs: Pair[];
  readonly #place: string;
  readonly #findings: Findings;

  constructor(pairs: Pair[], place: string, findings: Findings) {
    if (pairs.length > MONSTER_LIMITS.columns) {
      throw new Unreadable(`${place} has more than ${MONSTER_LIMITS.columns} fields.`);
    }
    [this.#pairs, this.#place, this.#findings] = [pairs, place, findings];
    this.columnMap = mapColumns(
      findings.format,
      pairs.map(([key]) => key),
    );
    for (const { field } of this.columnMap.clashes) {
      findings.problems.push(`${place}: “${field}” is given twice. Delete one.`);
    }
    for (const [key] of pairs.filter((_, index) => this.columnMap.unused.includes(index))) {
      findings.warnings.push(
        `The field ${quoted(key)} is not part of a monster, and was left out.`,
      );
    }
  }

  cell(index: number | undefined, field: string): Cell {
    const [key, value] = this.#pairs[index ?? -1] ?? [field, null];
    const place = `${this.#place}, ${printable(key)}`;
    const { fields, attack } = this.#findings.format;
    const { list: listed, json } = fields[field] ?? attack[field] ?? {};
    if (json && value !== null) {
      if (isTooDeep(value)) throw new Unreadable(`${place}: ${TOO_DEEP}.`);
      return { text: typeof value === 'string' ? tidy(value) : JSON.stringify(value), place };
    }
    const parts = (listed && isList(value) ? value : [value ?? '']).map(scalarText);
    if (parts.includes(null)) this.#findings.problems.push(`${place}: must be text or a number.`);
    return { text: parts.join(', '), place };
  }

  attacks(): Cells[] {
    return this.columnMap.attacks.map((columns) => (field) => this.cell(columns[field], field));
  }
}

function listedAttacks(list: unknown[], place: string, findings: Findings): Cells[] {
  // One past the limit is enough to be refused.
  return list.slice(0, MONSTER_LIMITS.attacks + 1).flatMap((attack, index) => {
    const where = `${place}, attack ${index + 1}`;
    if (!isObject(attack)) {
      findings.problems.push(`${where}: must be an object with a name, damage and a class.`);
      return [];
    }
    const pairs = Object.entries(attack).map(([key, value]): Pair => [
      /^(?:name|type)$/i.test(key.trim()) ? `attack ${key}` : key,
      value,
    ]);
    return new JsonObject(pairs, where, findings).attacks();
  });
}

function listingOf(monster: Fields, number: number, findings: Findings): Listing {
  const name = scalarText(monster.name);
  const place = `Monster ${number}${name ? ` (${printable(name)})` : ''}`;
  const listed: Cells[] = [];
  const several = Object.keys(findings.format.attack).length > 0;
  const pairs = Object.entries(monster).flatMap(([key, value]): Pair[] => {
    // Other games call the scores abilities. One of ours has a name.
    const isScores = /^(?:scores|stats|abilities)$/i.test(key) && isObject(value);
    if (isScores && !('name' in value)) return Object.entries(value);
    if (!several || !/^attacks?$/i.test(key) || typeof value !== 'object') return [[key, value]];
    listed.push(...listedAttacks([value ?? []].flat(), place, findings));
    return [];
  });
  const reader = new JsonObject(pairs, place, findings);
  return {
    place,
    cells: (field) => reader.cell(reader.columnMap.fields[field], field),
    attacks: [...reader.attacks(), ...listed],
  };
}

export function* jsonListings(json: unknown, findings: Findings): Generator<Listing> {
  const list = listIn(json);
  if (list.length > MONSTER_LIMITS.monsters) throw new Unreadable(TOO_MANY);
  for (const [index, monster] of list.entries()) {
    if (isObject(monster)) yield listingOf(monster, index + 1, findings);
    else findings.problems.push(`Monster ${index + 1}: must be an object, in { and }.`);
  }
}
