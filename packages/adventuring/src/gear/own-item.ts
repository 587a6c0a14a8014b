// An item of the GM's making, and how much of it players may know.
import { cached } from '@dodeca/protocol';
import type { Ability, AttackTraits } from '../abilities/ability.ts';
import type { Item } from './items.ts';

export interface OwnWeapon extends AttackTraits {
  /** Left out in a game where it can come from the wielder. */
  damage?: string;
  class: string;
  /** The listed item of which each attack spends one. */
  ammunition?: string;
  /** It is closed to those whom the game keeps from weapons of war. */
  martial?: boolean;
}

export interface OwnArmor {
  /** What it stops, or the AC that it gives. */
  protection: number;
  class: string;
}

/** What an unidentified item passes for. Its load, and what kind of weapon or suit it is, show. */
export interface ItemFace extends Pick<Item, 'name' | 'art' | 'price'> {
  words: string;
  damage?: string;
  protection?: number;
}

export type Power = Readonly<Record<string, string | number>>;

/** Each copy carries all of it, so that it can leave the table. */
export interface OwnItem extends Pick<Item, 'name' | 'art' | 'price'> {
  id: string;
  load: number;
  words: string;
  /** Rolled when it is used up. */
  heals: string | null;
  /** Its magic, in the rule set's own terms. */
  power?: Power;
  charges?: number;
  weapon?: OwnWeapon;
  armor?: OwnArmor;
  abilities?: Ability[];
  cursed?: boolean;
  /** Only while it is unidentified. */
  face?: ItemFace;
  /** It is in the table's lists, as a house rule. */
  listed?: boolean;
}

/** No listed item's id begins so. */
export const OWN_PREFIX = 'own-';

export type MadeItem = Omit<OwnItem, 'id'>;

/** One game's own words for weapons and armour. Each record has names by id. */
export interface ArmsTerms {
  weaponClasses: Record<string, string>;
  /** What a weapon without a formula deals; null where each needs one. */
  usualDamage: string | null;
  ammunition: Record<string, string>;
  /** Such as "Not for Magic-Users"; null where anyone may use anything. */
  martial: string | null;
  protection: { name: string; least: number; most: number; usual: number };
  armorClasses: Record<string, string>;
}

/** Leaves out what is unset, since all of this is stored as JSON. */
export const tidied = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined)) as Value;

/** As players are sent it. A face is built field by field, so that no new one can slip through. */
export const seenItem = cached((item: OwnItem): OwnItem => {
  const { id, load, face, weapon, armor } = item;
  if (!face) return item.cursed ? tidied({ ...item, cursed: undefined }) : item;
  const { name, art, words, price, damage, protection = 0 } = face;
  const { ammunition, martial } = weapon ?? {};
  return tidied({
    ...{ id, name, art, words, price, load, heals: null, face },
    weapon: weapon && tidied({ class: weapon.class, damage, ammunition, martial }),
    armor: armor && { class: armor.class, protection },
  });
});

/** All that it truly does, under the only name and picture that the table knows. */
export const underItsFace = cached((item: OwnItem): OwnItem => {
  if (!item.face) return item;
  const { name, art } = item.face;
  const abilities = item.abilities?.map((ability) => ({ ...ability, name, art }));
  return { ...item, name, art, abilities };
});

/** A weapon's attacks spend its charges only if no ability does, as with one that is thrown. */
export const isThrown = ({ weapon, abilities = [] }: MadeItem): boolean =>
  weapon !== undefined && abilities.every(({ when }) => when === 'always');

/** Whether there is still something of it when its last charge is spent. */
export const outlastsCharges = (item: MadeItem): boolean =>
  (item.weapon ?? item.armor) !== undefined && !isThrown(item);

/** The most charges that a piece can have spent, and still be there. */
export const mostSpent = (item: OwnItem): number =>
  (item.charges ?? 0) - (outlastsCharges(item) ? 0 : 1);
