import type { ArmsTerms } from '@dodeca/adventuring/public';
import { UNARMORED } from './armor.ts';

export const ARMS_TERMS: ArmsTerms = {
  weaponClasses: { melee: 'Melee', missile: 'Missile' },
  usualDamage: 'By the wielder',
  ammunition: { arrow: 'Arrows', bolt: 'Bolts' },
  martial: null,
  protection: { name: 'AC', least: UNARMORED, most: 30, usual: 15 },
  armorClasses: { soft: 'Not metal', metal: 'Metal' },
};
