// An own item while it is being typed.
import {
  type AbilityTerms,
  type ArmsTerms,
  itemCheck,
  itemShape,
  type MadeItem,
  plainItemSchema,
  tidied,
} from '@dodeca/adventuring/public';
import { type Faults, faultsOf, schemasOf } from '../../abilities/faults.ts';
import { ITEM_PICTURES } from './item-art.ts';

export type ItemKind = 'thing' | 'weapon' | 'armor';

export const BLANK_ITEM: MadeItem = {
  name: '',
  art: ITEM_PICTURES[0].art,
  words: '',
  price: 10,
  load: 0.5,
  heals: null,
};

export const kindOf = ({ weapon, armor }: MadeItem): ItemKind =>
  weapon ? 'weapon' : armor ? 'armor' : 'thing';

const PICTURES = { thing: BLANK_ITEM.art, weapon: 'broadsword', armor: 'chain-mail' };

/** Its picture and load follow, unless they have been chosen. */
export function ofKind(item: MadeItem, kind: ItemKind, terms: ArmsTerms): MadeItem {
  const { protection, armorClasses, usualDamage } = terms;
  const damage = usualDamage ? undefined : '1d6';
  const [lightest = ''] = Object.keys(armorClasses);
  const changed = tidied({
    ...item,
    art: item.art === PICTURES[kindOf(item)] ? PICTURES[kind] : item.art,
    load: kind !== 'thing' && item.load === BLANK_ITEM.load ? 1 : item.load,
    weapon: kind === 'weapon' ? tidied({ class: 'melee', damage }) : undefined,
    armor: kind === 'armor' ? { protection: protection.usual, class: lightest } : undefined,
    listed: kind === 'thing' ? undefined : item.listed,
  });
  return item.face ? { ...changed, face: faceFor(changed) } : changed;
}

/** The face that it has, or a first one, with the plain numbers that its kind needs. */
export function faceFor({ face, art, weapon, armor }: MadeItem): NonNullable<MadeItem['face']> {
  const name = ITEM_PICTURES.find((each) => each.art === art)?.name ?? 'Thing';
  return tidied({
    ...(face ?? { name, art, words: '', price: BLANK_ITEM.price }),
    damage: weapon && (face?.damage ?? weapon.damage),
    protection: armor && (face?.protection ?? armor.protection),
  });
}

export const takesCharges = ({ weapon, abilities = [], power }: MadeItem): boolean =>
  (!power || power.kind === 'weapon') &&
  (weapon !== undefined || abilities.some(({ when }) => when !== 'always'));

/** As the table takes it: with nothing empty, nor left over from a field that is out of sight. */
export const finished = (item: MadeItem): MadeItem =>
  tidied({
    ...item,
    words: item.words.trim(),
    heals: item.heals?.trim() || null,
    abilities: item.abilities?.[0] && item.abilities,
    charges:
      takesCharges(item) || (item.power && item.power.kind !== 'weapon') ? item.charges : undefined,
    face: item.face && { ...item.face, words: item.face.words.trim() },
  });

/** Of the parts that the browser's own checks of a form do not cover. */
export function faultFinder(arms: ArmsTerms, terms: AbilityTerms): (item: MadeItem) => Faults {
  const schema = plainItemSchema
    .omit({ id: true })
    .extend(itemShape(arms, schemasOf(terms)))
    .loose()
    .superRefine(itemCheck(arms));
  return (item) => faultsOf(schema.safeParse({ ...finished(item), ...BLANK_ITEM, name: 'Item' }));
}
