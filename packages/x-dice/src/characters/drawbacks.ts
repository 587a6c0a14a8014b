import { type Drawback, type WayOut, wayOutBy } from '@dodeca/adventuring/public';
import { FISTS } from '../combat/attack.ts';
import { CLASSES } from '../creatures/classes.ts';
import { HIDDEN_FOLK_DICE } from '../exploring/check.ts';
import { weaponsOf, wearsMetal } from '../gear/equipment.ts';
import { type ItemId, LISTS } from '../gear/items.ts';
import { isWizard } from '../rolls/pools.ts';
import { type Build, type BuildContext, heroOf } from './build.ts';
import type { BuildChoice } from './choices.ts';

// What is legal in a build but likely to be regretted, each with its ways out.

type Regret = Drawback<BuildChoice>;

const add = (item: ItemId): WayOut<BuildChoice> => wayOutBy(LISTS, item, 1);

const when = (
  holds: boolean,
  title: string,
  text: string,
  ...waysOut: WayOut<BuildChoice>[]
): Regret[] => (holds ? [{ id: title, title, text, waysOut }] : []);

export function drawbacksOf(build: Build, context: BuildContext): Regret[] {
  const hero = heroOf(build, context);
  const { race, classes, armor, purchases } = build;
  const weapons = weaponsOf(hero);
  const unworn: WayOut<BuildChoice>[] = armor
    ? [{ label: 'carry it unworn', choice: { kind: 'suit', suit: armor, worn: false } }]
    : [];
  const reminders = [
    ...when(
      weapons.length === 0,
      'You have no weapon yet',
      `Bare hands do ${FISTS.formula ?? ''} damage.`,
    ),
    ...when(
      (purchases.includes('torch') || purchases.includes('lantern')) &&
        !purchases.includes('flint'),
      'A light needs lighting',
      'That takes Flint and Steel, or a flame.',
      add('flint'),
    ),
  ];
  return [
    ...classes.flatMap((id) =>
      when(
        race === 'halfling' && (id === 'cleric' || id === 'magic-user'),
        `A Halfling ${CLASSES[id].name} casts no spells`,
        'Halflings never gain Magic Dice, in any class.',
        { label: 'be a Human instead', choice: { kind: 'race', race: 'human' } },
      ),
    ),
    ...when(
      armor !== null && isWizard(hero, context),
      'You cannot cast wizard spells in armour',
      'It cannot come off in a fight. Scrolls and wands still work.',
      ...unworn,
    ),
    ...when(
      race === 'halfling' && wearsMetal(hero),
      'Metal armour stops Hidden Folk',
      `You would not roll ${HIDDEN_FOLK_DICE} dice to Hide or Surprise in the wild.`,
      {
        label: 'wear Leather instead',
        choice: { kind: 'suit', suit: 'leather', worn: true },
      },
    ),
    ...weapons.flatMap(({ name, ammunition }) =>
      ammunition
        ? when(
            ammunition.left === 0,
            `The ${name} needs ${ammunition.item}s`,
            'Every shot spends one, hit or miss, and you have none.',
            add(ammunition.item),
          )
        : [],
    ),
    ...reminders.map((each) => ({ ...each, reminder: true as const })),
  ];
}
