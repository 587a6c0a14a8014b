// What is legal in a build but likely to be regretted, each with its ways out.
import { countOf, type Drawback, itemOf, type WayOut, wayOutBy } from '@dodeca/adventuring/public';
import { figure } from '@dodeca/protocol';
import { SKILLS } from '../checks/skills.ts';
import { ROLES } from '../creatures/roles.ts';
import type { Hero } from '../creatures/sheet.ts';
import { DEXTERITY_PENALTY, suitOf } from '../gear/armor.ts';
import { type ItemId, LISTS } from '../gear/items.ts';
import { isFullyLoaded } from '../gear/load.ts';
import { barToWielding } from '../gear/weapons.ts';
import type { Options } from '../settings/options.ts';
import { POWERS } from '../talents/talents.ts';
import { type Build, heroOf, listsFor } from './build.ts';
import type { Choice } from './choices.ts';
import { attackDice, chanceOfIntervention, chanceText } from './move-odds.ts';
import { weaponCalled } from './wares.ts';

const add = (item: ItemId): WayOut<Choice> => wayOutBy(LISTS, item, 1);

function fullPack(build: Build): Drawback<Choice> {
  const lists = listsFor(build);
  const cheapest = [...new Set(build.purchases)].sort(
    (a, b) => itemOf(lists, a).price - itemOf(lists, b).price,
  );
  return {
    id: 'full-pack',
    title: 'A full pack slows you down',
    text: 'At full load you take −1 on every Dexterity roll, your defence among them.',
    waysOut: cheapest.map((id) => wayOutBy(lists, id, -1)),
  };
}

function armorDrawbacks(hero: Hero): Drawback<Choice>[] {
  const [{ role, armor: suit }, worn] = [hero, suitOf(hero)];
  if (!suit || !worn) return [];
  const { name, weight } = worn;
  if (role === 'magic-user') {
    return [
      {
        id: `no-spells-${suit}`,
        title: `You cannot cast spells in ${name}`,
        text: `Any armour stops a Magic-User’s spells, and cannot come off in a fight. The staff still works.${weight === 'light' ? '' : ` ${name} also costs ${figure(DEXTERITY_PENALTY[weight])} on Dexterity rolls.`}`,
        waysOut: [{ label: 'carry it unworn', choice: { kind: 'suit', suit, worn: false } }],
      },
    ];
  }
  if (weight === 'light') return [];
  const trained = Object.values(SKILLS).some(({ roles }) => roles.includes(role));
  const bonus = trained ? ` You also lose the ${ROLES[role].name}’s +1 on skills.` : '';
  return [
    {
      id: `weighed-down-${suit}`,
      title: `${name} is ${weight === 'heavy' ? 'Heavy' : 'Medium'} armour`,
      text: `It costs ${figure(DEXTERITY_PENALTY[weight])} on every Dexterity roll, and hampers Athletics, Acrobatics, Stealth and swimming further.${bonus}`,
      waysOut: [
        {
          label: 'wear Chain Mail instead',
          choice: { kind: 'suit', suit: 'chain-mail', worn: true },
        },
      ],
    },
  ];
}

function weaponDrawbacks(build: Build, hero: Hero, id: string): Drawback<Choice>[] {
  const weapon = weaponCalled(build, id);
  if (!weapon) return [];
  const barred = barToWielding(hero, weapon);
  if (barred) {
    const text = `${barred}. You could only carry it for someone else.`;
    return [
      {
        id: `unusable-${id}`,
        title: `You cannot use the ${weapon.name}`,
        text,
        waysOut: [wayOutBy(listsFor(build), id, -1)],
      },
    ];
  }
  if (!weapon.spends || countOf(hero.items, weapon.spends) > 0) return [];
  const [one, some] =
    weapon.spends === 'arrow' ? ['an arrow', 'arrows'] : ['a bullet', 'lead bullets'];
  const text = `Every shot spends ${one}, hit or miss, and you have none.`;
  return [
    {
      id: `no-arrows-${id}`,
      title: `The ${weapon.name} needs ${some}`,
      text,
      waysOut: [add(weapon.spends)],
    },
  ];
}

function rareMiracle(hero: Hero, options: Options): Drawback<Choice> {
  const dice = attackDice(hero, 'melee', options);
  return {
    id: 'rare-miracle',
    title: `Divine Intervention comes on ${chanceText(chanceOfIntervention(dice, options))} melee attacks`,
    text: `Your best die has to be a 1, so all ${dice} must be. The GM has a setting that lets any 1 count.`,
    waysOut: [
      { label: 'take Critical Hit instead', choice: { kind: 'move', move: 'critical-hit' } },
    ],
  };
}

function reminders(build: Build, { items }: Hero): Drawback<Choice>[] {
  const { power, purchases, role } = build;
  const weapons = purchases.flatMap((id) => weaponCalled(build, id) ?? []);
  const has = (...ids: ItemId[]): boolean => ids.some((id) => purchases.includes(id));
  const remind = (
    title: string,
    text: string,
    ...waysOut: WayOut<Choice>[]
  ): Drawback<Choice>[] => [{ id: title, title, text, waysOut, reminder: true }];
  const bow = weapons.some(({ spends }) => spends && spends !== 'holy-water');
  const shoots = power === 'double-shot' || power === 'triple';
  return [
    ...(shoots && !bow && !has('sling')
      ? remind(
          `${POWERS[power].name} needs a bow or a sling`,
          'You have neither yet.',
          add('sling'),
        )
      : []),
    ...(power === 'triple' && !bow && has('sling') && countOf(items, 'lead-bullet') === 0
      ? remind('Triple needs lead bullets', 'It does not work with pebbles.', add('lead-bullet'))
      : []),
    ...(role !== 'magic-user' && weapons.length === 0
      ? remind('You have no weapon yet', 'Bare hands do little, and can hurt you too.')
      : []),
    ...(has('torch') && !has('flint-and-steel')
      ? remind(
          'A Torch needs lighting',
          'That takes Flint and Steel, or a flame.',
          add('flint-and-steel'),
        )
      : []),
  ];
}

export function drawbacksOf(build: Build, options: Options): Drawback<Choice>[] {
  const hero = heroOf(build);
  const weapons = Object.keys(listsFor(build).items).filter((id) => build.purchases.includes(id));
  return [
    ...weapons.flatMap((id) => weaponDrawbacks(build, hero, id)),
    ...armorDrawbacks(hero),
    ...(isFullyLoaded(hero, options) ? [fullPack(build)] : []),
    ...(build.move === 'divine-intervention' && !options.anyOneIntervenes
      ? [rareMiracle(hero, options)]
      : []),
    ...reminders(build, hero),
  ];
}
