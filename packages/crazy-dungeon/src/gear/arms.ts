import type { ArmsTerms } from '@dodeca/adventuring/public';
import { ABILITY_TERMS } from '../abilities/terms.ts';

export const ARMS_TERMS: ArmsTerms = {
  weaponClasses: ABILITY_TERMS.classes,
  usualDamage: null,
  ammunition: { arrow: 'Arrows', 'lead-bullet': 'Lead bullets' },
  martial: 'Not for Magic-Users',
  protection: { name: 'Stops', least: 0, most: 20, usual: 3 },
  armorClasses: { light: 'Light', medium: 'Medium', heavy: 'Heavy' },
};
