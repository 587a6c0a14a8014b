import { countOf, ownItemsOn } from '@dodeca/adventuring/public';
import { RACES } from '../creatures/races.ts';
import { SCORE_NAMES } from '../creatures/scores.ts';
import type { Hero } from '../creatures/sheet.ts';
import { scoreOf } from '../creatures/traits.ts';
import { ITEMS } from '../gear/items.ts';
import { hasBurningTorch } from '../gear/lights.ts';
import { WEAPON_IDS } from '../gear/weapons.ts';
import { timesLearned } from '../magic/casts.ts';
import { BURST_TARGETS, SPELL_ATTACKS, TORCH_DAMAGE } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';
import { SPELLS } from '../talents/spells.ts';
import { type Attack, type Price, withTraits } from './attack.ts';
import { type AttackClass, scoreFor } from './phases.ts';
import { barToPaying } from './price.ts';
import { waysToUse } from './weapon-attacks.ts';

function spellAttacks(hero: Hero, { mindForSpells }: Options): Attack[] {
  const spell = (id: keyof typeof SPELL_ATTACKS, price: Price): Attack => ({
    id,
    name: SPELLS[id].name,
    art: SPELLS[id].art,
    ...SPELL_ATTACKS[id],
    score: mindForSpells ? 'mind' : scoreFor(SPELL_ATTACKS[id].class),
    price,
    barred: barToPaying(hero, price),
  });
  const claw = (price: Price): Attack => ({
    ...spell('claw', price),
    bonus: { name: SCORE_NAMES.mind, amount: scoreOf(hero, 'mind') },
  });

  const attacks: Attack[] = [];
  const bursts = timesLearned(hero, 'burst');
  if (bursts > 0)
    attacks.push({ ...spell('burst', { kind: 'cast' }), most: BURST_TARGETS + bursts });
  if (timesLearned(hero, 'claw') > 0) attacks.push(claw({ kind: 'cast' }));
  if (hero.race === 'wrave') {
    attacks.push({ ...claw({ kind: 'blood' }), id: 'wrave-claw', name: 'Wrave’s Claw' });
  }
  return attacks;
}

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
  ownItemsOn(hero).flatMap(({ id, name, art, weapon }) => {
    if (!weapon) return [];
    const attackClass = weapon.class as AttackClass;
    const plain = { id, name, art, item: id, damage: weapon.damage, barred: null };
    return { ...plain, class: attackClass, score: scoreFor(attackClass), ...withTraits(weapon) };
  });

export function heroAttacks(hero: Hero, options: Options): Attack[] {
  const attacks = spellAttacks(hero, options);
  for (const id of WEAPON_IDS) {
    if (countOf(hero.items, id) > 0) attacks.push(...waysToUse(hero, id));
  }
  attacks.push(...ownWeaponAttacks(hero), unarmed(hero));
  if (hasBurningTorch(hero)) attacks.push(TORCH);
  return hero.role === 'thief' ? attacks.flatMap(withEitherScore) : attacks;
}
