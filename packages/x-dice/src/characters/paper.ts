import { packRows, type Paper } from '@dodeca/adventuring/public';
import { inWords } from '@dodeca/protocol';
import { type Ability, ABILITY_IDS, ABILITY_NAMES } from '../creatures/abilities.ts';
import type { Hero } from '../creatures/sheet.ts';
import { heroTitle, modifierOf } from '../creatures/traits.ts';
import { LISTS } from '../gear/items.ts';
import { magicAbility } from '../levels/gain-level.ts';
import { spellsOf, spellSummary } from '../magic/caster.ts';
import { armorClass } from '../rolls/armor-class.ts';
import { onEachDie, poolText } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import { attackViews, poolViews } from '../sheet/figures-view.ts';
import { talentViews } from '../sheet/talents-view.ts';
import type { PoolId } from '../tables/class-tables.ts';
import { type Build, type BuildContext, heroOf } from './build.ts';

export function paperOf(build: Build, context: BuildContext): Paper {
  const hero = heroOf(build, context);
  const pools = poolViews(hero, context);
  const points = (pool: PoolId, ability: Ability): string => {
    const count = diceOf(hero, pool, context);
    return count === 0
      ? '0'
      : poolText(count, [onEachDie(ability, modifierOf(hero, ability), count)]);
  };
  const vitals = [
    { id: 'hp', name: 'Hit points', value: points('hd', 'constitution') },
    { id: 'ac', name: 'AC', value: `${armorClass(hero)}` },
    context.options.magicPoints
      ? { id: 'mp', name: 'Magic Points', value: points('md', magicAbility(hero, context)) }
      : { id: 'mp', name: 'Casts a day', value: `${diceOf(hero, 'md', context)}` },
  ];
  const attacks = attackViews(hero, context).map(({ why, ...row }) => ({ ...row, mark: '' }));
  const abilities = (context.thrown ? ABILITY_IDS : []).map((id) => ({
    id,
    name: ABILITY_NAMES[id],
    value: `${hero.abilities[id]}`,
  }));
  const figures = [
    ...pools.map(({ name, dice }) => ({ name, value: `${dice}` })),
    ...abilities,
    ...vitals,
    ...attacks.map(({ name, roll }) => ({ name: `${name} attack`, value: roll })),
    { name: 'Gold', value: `${hero.gold} gp` },
  ];
  const spells = spellsOf(hero, context).filter(({ tradition }) => tradition === 'wizard');
  return {
    title: heroTitle(hero),
    dice: pools.map(({ id, name, dice }) => ({ id, name, value: dice })),
    vitals,
    attacks: { note: 'To hit · damage', rows: attacks },
    gifts: [
      ...giftsOf(hero, context).map(({ source, names }) => ({
        id: source,
        name: source,
        text: inWords(names),
        barred: null,
      })),
      ...spells.map((spell) => ({
        id: `spell-${spell.id}`,
        name: spell.name,
        text: spellSummary(hero, spell, context),
        barred: hero.armor && 'Not in armour',
      })),
    ],
    chips: { title: 'Abilities', none: 'Not rolled yet', rows: abilities },
    pack: { note: `${hero.gold} gp`, rows: packRows(LISTS, hero) },
    figures: Object.fromEntries(figures.map(({ name, value }) => [name, value])),
  };
}

/** The names of a hero's talents, by the class or race that gives them. */
function giftsOf(hero: Hero, context: BuildContext): { source: string; names: string[] }[] {
  const talents = talentViews(hero, context);
  return [...new Set(talents.map(({ note }) => note))].map((source) => ({
    source,
    names: talents.flatMap(({ name, note }) => (note === source ? name : [])),
  }));
}
