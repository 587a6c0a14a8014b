// What a choice would lead to, worked out before it is made.
import type { Options } from '../settings/options.ts';
import type { Build } from './build.ts';
import { barTo, type Choice, choose } from './choices.ts';
import { type Drawback, drawbacksOf, type WayOut } from './drawbacks.ts';
import { paperOf } from './paper.ts';
import type { Trimmed } from './trim.ts';

export interface Change {
  name: string;
  from: string;
  to: string;
}

export interface Outlook extends Trimmed {
  barred: string | null;
  /** Those that the choice would bring. */
  drawbacks: Drawback[];
  /** The choice together with something that avoids its first drawback. */
  wayOut: Remedy | null;
  changes: Change[];
  /** Whether it costs enough to ask before making it. */
  weighty: boolean;
}

export interface Remedy {
  label: string;
  build: Build;
}

function newDrawbacks(before: Build, after: Build, options: Options): Drawback[] {
  const old = drawbacksOf(before, options).map(({ id }) => id);
  return drawbacksOf(after, options).filter(({ id, reminder }) => !reminder && !old.includes(id));
}

/** The first way out that is open, ends the drawback and brings no other. */
export function remedyFor(
  build: Build,
  { id, waysOut }: Drawback,
  options: Options,
): Remedy | null {
  for (const { label, choice } of waysOut) {
    const after = choose(build, choice, options).build;
    const cured = drawbacksOf(after, options).every((each) => each.id !== id);
    if (cured && newDrawbacks(build, after, options).length === 0) return { label, build: after };
  }
  return null;
}

const goodsOf = (choice: Choice): string | null =>
  choice.kind === 'item' ? choice.item : choice.kind === 'suit' ? choice.suit : null;

/** Putting back what was just bought is no way out, but the same as leaving it. */
const undoes = ({ choice: way }: WayOut, choice: Choice): boolean =>
  way.kind === 'item' && way.item === goodsOf(choice);

function figuresOf(build: Build, options: Options): Map<string, string> {
  const { hp, defence, armor, attacks, skills, gold, capacity } = paperOf(build, options);
  return new Map([
    ['Hit points', hp],
    ['Defence', defence],
    ['Armour', armor],
    ...attacks.map(({ name, roll }) => [`${name} attack`, roll] as const),
    ['Gold', gold],
    ['Can carry', capacity],
    ...skills.map(({ name, roll }) => [name, roll] as const),
  ]);
}

function changesBetween(before: Build, after: Build, options: Options): Change[] {
  const old = figuresOf(before, options);
  return [...figuresOf(after, options)].flatMap(([name, to]) => {
    const from = old.get(name) ?? to;
    return from === to ? [] : { name, from, to };
  });
}

export function foresee(build: Build, choice: Choice, options: Options): Outlook {
  const { build: after, lost } = choose(build, choice, options);
  const drawbacks = newDrawbacks(build, after, options);
  const [first] = drawbacks;
  const waysOut = first?.waysOut.filter((way) => !undoes(way, choice)) ?? [];
  const remedy = first && remedyFor(after, { ...first, waysOut }, options);
  return {
    build: after,
    lost,
    barred: barTo(build, choice, options)?.reason ?? null,
    drawbacks,
    wayOut: remedy ?? null,
    changes: changesBetween(build, after, options),
    weighty: drawbacks.length + lost.length > 0,
  };
}
