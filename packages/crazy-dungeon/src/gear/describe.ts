import { signed } from '@dodeca/adventuring/public';
import { PHASE_OF_CLASS } from '../combat/phases.ts';
import { ARMOR, ARMOR_IDS, DEXTERITY_PENALTY } from './armor.ts';
import { ITEMS } from './items.ts';
import { isListed, type Kind } from './lot.ts';
import { type Weapon, WEAPON_IDS, WEAPONS } from './weapons.ts';

export const GROUPS = ['Weapons', 'Armour', 'Other stuff', 'Special'] as const;

export interface Description {
  group: (typeof GROUPS)[number];
  /** Such as "1d6 · Melee/Close". */
  detail: string;
  /** The phase in which a weapon strikes. */
  mark: string | null;
}

const capitalised = (text: string): string => text.replace(/\b\w/g, (first) => first.toUpperCase());

function describeWeapon(weapon: Weapon): Description {
  const undead = weapon.againstUndead ? `, undead ${weapon.againstUndead}` : '';
  const detail = `${weapon.damage}${undead} · ${capitalised(weapon.class)}`;
  return { group: 'Weapons', detail, mark: PHASE_OF_CLASS[weapon.class] };
}

export function describeItem(kind: Kind): Description {
  if (!isListed(kind)) {
    const detail = [kind.heals && `Heals ${kind.heals}`, kind.words].filter(Boolean).join(' · ');
    return { group: 'Special', detail, mark: null };
  }
  const weapon = WEAPON_IDS.find((id) => id === kind);
  if (weapon) return describeWeapon(WEAPONS[weapon]);
  const suit = ARMOR_IDS.find((id) => id === kind);
  if (!suit) return { group: 'Other stuff', detail: ITEMS[kind].words ?? '', mark: null };
  const { stops, weight } = ARMOR[suit];
  const penalty = signed(DEXTERITY_PENALTY[weight]);
  const detail = `Stops ${stops} · ${capitalised(weight)}${penalty && `, Dexterity rolls ${penalty}`}`;
  return { group: 'Armour', detail, mark: null };
}
