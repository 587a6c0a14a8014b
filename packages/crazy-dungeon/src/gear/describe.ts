import {
  describeOwn,
  type Description,
  isListed,
  itemOf,
  type Kind,
  signed,
} from '@dodeca/adventuring/public';
import { PHASE_OF_CLASS } from '../combat/phases.ts';
import { ARMOR, ARMOR_IDS, DEXTERITY_PENALTY } from './armor.ts';
import { LISTS } from './items.ts';
import { type Weapon, WEAPON_IDS, WEAPONS } from './weapons.ts';

const capitalised = (text: string): string => text.replace(/\b\w/g, (first) => first.toUpperCase());

function describeWeapon(weapon: Weapon): Description {
  const undead = weapon.againstUndead ? `, undead ${weapon.againstUndead}` : '';
  const detail = `${weapon.damage}${undead} · ${capitalised(weapon.class)}`;
  return { group: 'Weapons', detail, mark: PHASE_OF_CLASS[weapon.class] };
}

export function describeItem(kind: Kind): Description {
  if (!isListed(kind)) return describeOwn(kind);
  const weapon = WEAPON_IDS.find((id) => id === kind);
  if (weapon) return describeWeapon(WEAPONS[weapon]);
  const suit = ARMOR_IDS.find((id) => id === kind);
  if (!suit) return { group: 'Other stuff', detail: itemOf(LISTS, kind).words ?? '', mark: null };
  const { stops, weight } = ARMOR[suit];
  const penalty = signed(DEXTERITY_PENALTY[weight]);
  const detail = `Stops ${stops} · ${capitalised(weight)}${penalty && `, Dexterity rolls ${penalty}`}`;
  return { group: 'Armour', detail, mark: null };
}
