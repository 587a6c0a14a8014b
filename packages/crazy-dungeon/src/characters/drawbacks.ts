// What is legal in a build but likely to be regretted, each with its ways out.
import { countOf, type Drawback, type WayOut, wayOutBy } from '@dodeca/adventuring/public';
import { figure } from '@dodeca/protocol';
import { SKILLS } from '../checks/skills.ts';
import { ROLES } from '../creatures/roles.ts';
import type { Hero } from '../creatures/sheet.ts';
import { ARMOR, type ArmorId, DEXTERITY_PENALTY } from '../gear/armor.ts';
import { type ItemId, ITEMS, LISTS } from '../gear/items.ts';
import { isFullyLoaded } from '../gear/load.ts';
import { barToWielding, WEAPON_IDS, type WeaponId, WEAPONS } from '../gear/weapons.ts';
import type { Options } from '../settings/options.ts';
import { POWERS } from '../talents/talents.ts';
import { type Build, heroOf } from './build.ts';
import type { Choice } from './choices.ts';
import { attackDice, chanceOfIntervention, chanceText } from './move-odds.ts';

const putBack = (item: ItemId): WayOut<Choice> => wayOutBy(LISTS, item, -1);
const add = (item: ItemId): WayOut<Choice> => wayOutBy(LISTS, item, 1);

function fullPack({ purchases }: Build): Drawback<Choice> {
  const cheapest = [...new Set(purchases)].sort((a, b) => ITEMS[a].price - ITEMS[b].price);
  return {
    id: 'full-pack',
    title: 'A full pack slows you down',
    text: 'At full load you take −1 on every Dexterity roll, your defence among them.',
    waysOut: cheapest.map(putBack),
  };
}

function armorDrawbacks({ role }: Build, suit: ArmorId): Drawback<Choice>[] {
  const { name, weight } = ARMOR[suit];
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

function weaponDrawbacks(hero: Hero, id: WeaponId): Drawback<Choice>[] {
  const weapon = WEAPONS[id];
  const barred = barToWielding(hero, weapon);
  if (barred) {
    const text = `${barred}. You could only carry it for someone else.`;
    return [
      {
        id: `unusable-${id}`,
        title: `You cannot use the ${weapon.name}`,
        text,
        waysOut: [putBack(id)],
      },
    ];
  }
  if (!('spends' in weapon) || countOf(hero.items, weapon.spends) > 0) return [];
  const text = 'Every shot spends an arrow, hit or miss, and you have none.';
  return [
    {
      id: `no-arrows-${id}`,
      title: `The ${weapon.name} needs arrows`,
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

function reminders({ power, purchases, role }: Build, { items }: Hero): Drawback<Choice>[] {
  const has = (...ids: ItemId[]): boolean => ids.some((id) => purchases.includes(id));
  const remind = (
    title: string,
    text: string,
    ...waysOut: WayOut<Choice>[]
  ): Drawback<Choice>[] => [{ id: title, title, text, waysOut, reminder: true }];
  const bow = has('short-bow', 'long-bow');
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
    ...(role !== 'magic-user' && !has(...WEAPON_IDS)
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
  const weapons = WEAPON_IDS.filter((id) => build.purchases.includes(id));
  return [
    ...weapons.flatMap((id) => weaponDrawbacks(hero, id)),
    ...(build.armor ? armorDrawbacks(build, build.armor) : []),
    ...(isFullyLoaded(hero, options) ? [fullPack(build)] : []),
    ...(build.move === 'divine-intervention' && !options.anyOneIntervenes
      ? [rareMiracle(hero, options)]
      : []),
    ...reminders(build, hero),
  ];
}
