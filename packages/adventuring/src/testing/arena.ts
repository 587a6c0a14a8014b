import type { RuleSet } from '@dodeca/engine';
import { TestTable } from '@dodeca/engine/testing';
import { plainText } from '@dodeca/protocol';
import type { WithAbilities } from '../abilities/rules.ts';
import { abilitySchemas, type AbilityTerms } from '../abilities/schemas.ts';

/** What the rulings on abilities need of a rule set. */
export interface Showman {
  rules: RuleSet;
  terms: AbilityTerms;
  /** Without armour. */
  hero(hp: number): object;
  /** With 20 HP, and a Bite of 1d6 that has these traits. */
  monster(traits: object): object;
  /** The faces that begin a round, that make a Bite hit or miss, and that a hero who falls survives by. */
  faces: Record<'round' | 'hit' | 'miss' | 'fall', number[]>;
  /** For encounter files: a hero and a stat block with these fields, and the fields of a weapon that deals 1d6. */
  file: { hero: object; monster: object; weapon: object };
}

export const harm = (amount: string, more = {}) => ({ kind: 'damage', amount, ...more });
export const heal = (amount: string, more = {}) => ({ kind: 'heal', amount, ...more });

/** A monster's sheet with these abilities, each called Gift unless it has a name. */
export const able = ({ terms, monster }: Showman, abilities: object[], traits = {}) => ({
  ...monster(traits),
  abilities: abilitySchemas(terms).abilities.parse(
    abilities.map((each) => ({ name: 'Gift', ...each })),
  ),
});

/** A fight's first round, with every die scripted. Heroes are given by their HP, and Ann is a foe. */
export function arena(
  cast: Showman,
  foes: Record<string, object>,
  heroes: Record<string, number | object> = { Bob: 20 },
) {
  const table = new TestTable<WithAbilities['sheet']>(cast.rules as never);
  for (const [name, hero] of Object.entries(heroes))
    table.add(name, 'party', (typeof hero === 'number' ? cast.hero(hero) : hero) as never);
  for (const [name, sheet] of Object.entries(foes)) table.add(name, 'foes', sheet as never);
  table.do({ type: 'start-fight' }, table.gm, cast.faces.round);

  /** The lines that the work adds to the log. */
  function told(work: () => void, audience: 'gm' | 'party' = 'party') {
    const from = table.feed[audience].length;
    work();
    return table.feed[audience]
      .slice(from)
      .map(({ line }) => plainText(line))
      .filter((line) => !/^Round|initiative/i.test(line));
  }
  return {
    table,
    /** Ann takes her first ability, or with `bite` attacks. */
    use: (at?: string | string[], faces: number[] = []) =>
      told(() => {
        table.plan('Ann', { action: 'ability-1', at });
        table.next(faces);
      }),
    bite: (at: string | string[], faces: number[], who = 'Ann') =>
      told(() => {
        table.plan(who, { at });
        table.next(faces);
      }),
    end: (faces: number[] = [], audience: 'gm' | 'party' = 'party') =>
      told(() => table.next([...faces, ...cast.faces.round]), audience),
    hp: (...names: string[]) => names.map((name) => table.creature(name).sheet.hp),
    effects: (name: string) =>
      table.view('party').creatures[table.id(name)]!.effects.map((each) => each.name),
    option: (name: string, index: number | string) => {
      const { options } = table.seatView().controls[table.id(name)]!;
      return typeof index === 'number' ? options[index]! : options.find(({ id }) => id === index)!;
    },
    hide: (name: string) => table.do({ type: 'hide', creatures: [table.id(name)], on: true }),
    hurt: (name: string, amount: number, faces: number[] = []) =>
      table.rule({ type: 'hurt', creature: table.id(name), amount }, table.gm, faces),
  };
}
