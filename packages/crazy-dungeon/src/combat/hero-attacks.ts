import { countOf, ownItemsOn } from '@dodeca/adventuring/public';
import { RACES } from '../creatures/races.ts';
import { SCORE_NAMES } from '../creatures/scores.ts';
import type { Hero } from '../creatures/sheet.ts';
import { ITEMS } from '../gear/items.ts';
import { hasBurningTorch } from '../gear/lights.ts';
import { WEAPON_IDS } from '../gear/weapons.ts';
import { TORCH_DAMAGE } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';
import type { Attack } from './attack.ts';
import { spellAttacks } from './spell-attacks.ts';
import { waysToUse, waysToUseOwn } from './weapon-attacks.ts';

const TORCH: Attack = {
  id: 'torch',
  name: ITEMS.torch.name,
  art: ITEMS.torch.art,
  class: 'melee',
  score: 'strength',
  damage: TORCH_DAMAGE,
  barred: null,
};

const unarmed = ({ race }: Hero): Attack => ({
  id: 'unarmed',
  name: 'Unarmed',
  art: 'fist',
  ...RACES[race].unarmed,
  score: 'strength',
  backlash: true,
  barred: null,
});

function withEitherScore(attack: Attack): Attack[] {
  if (attack.class !== 'melee/close') return [attack];
  const { id, name } = attack;
  return (['strength', 'dexterity'] as const).map((score) => ({
    ...attack,
    id: `${id}-${score}`,
    score,
    variant: { family: id, name, label: SCORE_NAMES[score] },
  }));
}

export const ownWeaponAttacks = (hero: Hero): Attack[] =>
  ownItemsOn(hero).flatMap((item) => waysToUseOwn(hero, item));

export function heroAttacks(hero: Hero, options: Options): Attack[] {
  const attacks = spellAttacks(hero, options);
  for (const id of WEAPON_IDS) {
    if (countOf(hero.items, id) > 0) attacks.push(...waysToUse(hero, id));
  }
  attacks.push(...ownWeaponAttacks(hero), unarmed(hero));
  if (hasBurningTorch(hero)) attacks.push(TORCH);
  return hero.role === 'thief' ? attacks.flatMap(withEitherScore) : attacks;
}
