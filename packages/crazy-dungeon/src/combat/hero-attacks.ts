import { RACES } from '../creatures/races.ts';
import type { Hero } from '../creatures/sheet.ts';
import { countOf, ITEMS } from '../gear/items.ts';
import { type Weapon, WEAPON_IDS, type WeaponId, WEAPONS } from '../gear/weapons.ts';
import type { Attack } from './attack.ts';

function barTo(hero: Hero, { load, forMagicUsers, spends }: Weapon): string | null {
  if (hero.race === 'imp' && load > 1) return 'Too big for an Imp';
  if (hero.role === 'magic-user' && !forMagicUsers) return 'Not a weapon for a Magic-User';
  if (spends && countOf(hero.items, spends) === 0) {
    return `No ${ITEMS[spends].bundle?.plural ?? ITEMS[spends].name} left`;
  }
  return null;
}

function attacksWith(hero: Hero, id: WeaponId): Attack[] {
  const weapon: Weapon = WEAPONS[id];
  const { name, art, damage, againstUndead, spends, betterShot } = weapon;
  const barred = barTo(hero, weapon);
  const attack = { id, name, art, class: weapon.class, damage, againstUndead, spends, barred };
  if (!betterShot || countOf(hero.items, betterShot.item) === 0) return [attack];
  const shot = ITEMS[betterShot.item];
  return [
    attack,
    {
      ...attack,
      id: `${id}-${betterShot.item}`,
      name: shot.name,
      art: shot.art,
      bonus: { name: shot.name, amount: betterShot.bonus },
      spends: betterShot.item,
    },
  ];
}

export const heroAttacks = (hero: Hero): Attack[] => [
  ...WEAPON_IDS.flatMap((id) => (countOf(hero.items, id) > 0 ? attacksWith(hero, id) : [])),
  {
    id: 'unarmed',
    name: 'Unarmed',
    art: 'fist',
    ...RACES[hero.race].unarmed,
    backlash: true,
    barred: null,
  },
];
