// Puts one sheet's values into formulas.
import {
  type Formula,
  parseFormula,
  type ParseResult,
  parseStoredFormula,
  roll,
} from '@dodeca/dice';
import { figure, type Modifier } from '@dodeca/protocol';
import { type Field, fieldNamed, type Layout } from '../layouts/layout.ts';
import { poolIn, rowsIn, textIn, type Values, numberIn } from '../sheets/sheet.ts';
import { type Reference, referencesIn } from './references.ts';

/**
 * What the numbers are while a layout is tried out, by the order in which they are first named. A
 * formula is sound if any of these suits it: `3d6>=@skill` needs a small one, and `1 / (@a - @b)` two
 * that differ.
 */
const TRIALS: ((order: number) => number)[] = [
  () => 7,
  (order) => 2 + order,
  (order) => Math.max(1, 4 - order),
  (order) => 20 + order,
];
/** The dice take no longer formula. It also ends formulas that double at each step. */
const LONGEST = 500;
/** A card has no room for more of a formula in words. */
const LONGEST_READING = 1000;

class Unfillable extends Error {}

interface Filling {
  /** In plain notation. */
  text: string;
  /** The same with each field's name as a label, where the notation allows one. */
  labelled: string;
  /** For a card: each field by its name, and with its value unless it is among the modifiers. */
  reading: string;
  /** The same without the modifiers, for a row that lists those after it. */
  rest: string;
  /** The fields that are only added or taken away. */
  modifiers: Modifier[];
  /** The pools that it rests on. */
  pools: Field[];
}

export type Filled = ({ ok: true; formula: Formula } & Filling) | { ok: false; reason: string };

export interface Worked {
  value: number;
  pools: Field[];
}

function formulaOf(result: ParseResult): Formula {
  if (!result.ok) throw new Unfillable(result.reason);
  return result.formula;
}

function unless<Result>(work: () => Result): Result | { ok: false; reason: string } {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unfillable) return { ok: false, reason: error.message };
    throw error;
  }
}

const isBalanced = (text: string): boolean =>
  text.split(/[({]/).length === text.split(/[)}]/).length;

/** A comparison takes a negative number, and no brackets. */
const needsNoBrackets = (value: number, before: string): boolean =>
  Number.isInteger(value) && (value < 0 ? /[<>=≤≥]\s*$/.test(before) : !/[\d.]$/.test(before));

/** 1 or −1 for a term that stands by itself in the sum, and 0 for any other. */
function signOf(before: string, after: string): number {
  const sign = /(?:^|[^\s*/%(+−-]\s*([+−-]))\s*$/.exec(before);
  if (!sign || !isBalanced(before) || !/^\s*(?:$|[+−#[-])|^\s+(?!d[\d(%@])\p{L}/u.test(after))
    return 0;
  return sign[1] === undefined || sign[1] === '+' ? 1 : -1;
}

export class Filler {
  readonly #layout: Pick<Layout, 'fields'>;
  /** Null on trial. */
  readonly #values: Values | null;
  readonly #isKept: (pool: Field) => boolean;
  readonly #worked = new Map<Field, Worked>();
  /** Each is filled once, or texts that name each other many times would take for ever. */
  readonly #inners = new Map<Field, Filling>();
  /** The fields whose formulas are being filled, the outermost first. */
  readonly #path: Field[] = [];
  /** On trial: which one, and the fields that have been given a number. */
  #trial = 0;
  readonly #named: Field[] = [];

  /** A pool that `isKept` is refused before it is read, since any other refusal could tell its number. */
  constructor(
    layout: Pick<Layout, 'fields'>,
    values: Values | null,
    isKept: (pool: Field) => boolean = () => false,
  ) {
    this.#layout = layout;
    this.#values = values;
    this.#isKept = isKept;
  }

  /** For finding what is wrong with a formula on any sheet of this layout. */
  static onTrial(layout: Pick<Layout, 'fields'>): Filler {
    return new Filler(layout, null);
  }

  fill(written: string): Filled {
    return this.#attempt(() => {
      const filling = this.#filling(written);
      return { ok: true, formula: formulaOf(this.#parse(written, filling.text)), ...filling };
    });
  }

  /** Null where it cannot be worked out, as when it divides by zero. */
  worked(field: Field & { formula: string }): Worked | null {
    const result = unless(() => this.#workOut(field));
    return 'ok' in result ? null : result;
  }

  problemWith(field: Field & { formula: string }): string | null {
    const result = this.#attempt(() =>
      field.kind === 'worked'
        ? this.#workOut(field)
        : formulaOf(parseFormula(this.#within(field, field.formula).text)),
    );
    return 'ok' in result ? result.reason : null;
  }

  /** On trial, it fails only if every trial does, and then with the first one's reason. */
  #attempt<Result>(work: () => Result): Result | { ok: false; reason: string } {
    if (this.#values) return unless(work);
    const reasons: string[] = [];
    for (const trial of TRIALS.keys()) {
      if (trial !== this.#trial) for (const known of [this.#worked, this.#inners]) known.clear();
      [this.#trial, this.#named.length] = [trial, 0];
      const outcome = unless(() => ({ ok: true as const, result: work() }));
      if (outcome.ok) return outcome.result;
      reasons.push(outcome.reason);
    }
    return { ok: false, reason: reasons[0] ?? '' };
  }

  /** The dice doubt `3-5` and `1d100<=0` as slips of the pen. They are none where a sheet gave the numbers. */
  #parse(written: string, text: string): ParseResult {
    const result = parseFormula(text);
    if (result.ok || !this.#values) return result;
    const stored = parseStoredFormula(text);
    return stored.ok && Filler.onTrial(this.#layout).fill(written).ok ? stored : result;
  }

  #trialNumber(field: Field): number {
    if (!this.#named.includes(field)) this.#named.push(field);
    return TRIALS[this.#trial]?.(this.#named.indexOf(field)) ?? 0;
  }

  #filling(written: string): Filling {
    const all: Filling = {
      text: '',
      labelled: '',
      reading: '',
      rest: '',
      modifiers: [],
      pools: [],
    };
    const add = (text: string, labelled = text, reading = text, rest = reading): void => {
      [all.text, all.labelled] = [all.text + text, all.labelled + labelled];
      all.reading = (all.reading + reading).slice(0, LONGEST_READING);
      all.rest = (all.rest + rest).slice(0, LONGEST_READING);
      if (all.text.length > LONGEST)
        throw new Unfillable(
          `With its fields filled in, a formula can have ${LONGEST} characters.`,
        );
    };
    let done = 0;
    for (const reference of referencesIn(written)) {
      const [before, after] = [written.slice(0, reference.from), written.slice(reference.to)];
      const field = this.#field(reference);
      const name = field.name + (reference.isMost ? ' maximum' : '');
      const part = this.#part(field, reference);
      const isNumber = 'value' in part;
      const isBare = isNumber && needsNoBrackets(part.value, before);
      const text = isBare ? String(part.value) : `(${isNumber ? part.value : part.text})`;
      const takesLabel = /^\s*(?:$|[+*/)},#−-])/.test(after);
      const sign = isNumber ? signOf(before, after) : 0;
      const worth = isNumber ? ` ${figure(part.value)}` : ` ${part.reading}`;
      const between = written.slice(done, reference.from);
      add(between, between, between, sign ? between.trimEnd().slice(0, -1).trimEnd() : between);
      add(
        text,
        takesLabel ? `${text}[${name.replace(/[[\]]/g, '')}]` : text,
        sign ? name : `(${name}${worth})`,
        sign ? '' : undefined,
      );
      if (isNumber && sign) all.modifiers.push({ name, amount: sign * part.value || 0 });
      all.pools = [...new Set([...all.pools, ...part.pools])];
      // As in "@body d6", where the notation would have no space.
      done = reference.to + (/^\s+(?=d[\d(%@])/i.exec(after)?.[0].length ?? 0);
    }
    add(written.slice(done));
    return all;
  }

  #field({ word, isMost }: Reference): Field {
    const field = fieldNamed(this.#layout, word);
    if (!field) throw new Unfillable(`The sheet has no field @${word}.`);
    if (field.kind === 'pool' && this.#isKept(field))
      throw new Unfillable(`Only the GM can roll with @${word}.`);
    if (isMost && field.kind !== 'pool')
      throw new Unfillable(`${field.name} is no pool, so there is no @${word}.max.`);
    return field;
  }

  /** A number, or for a button or a text, the formula that it holds. */
  #part(field: Field, { isMost }: Reference): Worked | Filling {
    const values = this.#values;
    if (field.kind === 'worked') return this.#workOut(field);
    if (field.kind === 'button') return this.#inner(field, field.formula);
    if (!values) return { value: this.#trialNumber(field), pools: [] };
    if (field.kind === 'pool')
      return { value: poolIn(values, field)[isMost ? 'most' : 'now'], pools: [field] };
    if (field.kind === 'list') return { value: rowsIn(values, field).length, pools: [] };
    if (field.kind !== 'text') return { value: numberIn(values, field), pools: [] };
    const text = textIn(values, field).trim();
    if (!text) throw new Unfillable(`${field.name} is empty.`);
    return /^[+-]?\d{1,9}$/.test(text)
      ? { value: Number(text), pools: [] }
      : this.#inner(field, text);
  }

  /** A formula as a part of another, which has no room for its comment. */
  #inner(field: Field, written: string): Filling {
    const known = this.#inners.get(field);
    if (known) return known;
    const filling = this.#within(field, written);
    const result = this.#parse(written, filling.text);
    if (!result.ok) throw new Unfillable(`${field.name} holds no formula. ${result.reason}`);
    const values = filling.modifiers.map(({ name, amount }) => `, ${name} ${figure(amount)}`);
    const reading = filling.reading + values.join('');
    const inner = { ...filling, text: result.formula.text, reading };
    this.#inners.set(field, inner);
    return inner;
  }

  #within(field: Field, written: string): Filling {
    const start = this.#path.indexOf(field);
    if (start >= 0) {
      const names = [...this.#path.slice(start), field].map(({ name }) => name);
      throw new Unfillable(`These depend on each other in a circle: ${names.join(' → ')}.`);
    }
    this.#path.push(field);
    try {
      return this.#filling(written);
    } finally {
      this.#path.pop();
    }
  }

  #workOut(field: Field & { formula: string }): Worked {
    const known = this.#worked.get(field);
    if (known) return known;
    const { text, pools } = this.#within(field, field.formula);
    // It passed its trial when it was written.
    const formula = formulaOf((this.#values ? parseStoredFormula : parseFormula)(text));
    if (formula.comment)
      throw new Unfillable(`“${formula.comment}” is no part of a formula. Put @ before a field.`);
    const { total } = roll(formula, () => {
      throw new Unfillable(
        `${field.name} is worked out, so it can have no dice. Make it a button.`,
      );
    });
    const worked = { value: total, pools };
    this.#worked.set(field, worked);
    return worked;
  }
}
