import { SCORE_NAMES } from '../creatures/scores.ts';
import type { Hero } from '../creatures/sheet.ts';
import { scoreOf } from '../creatures/traits.ts';
import { timesLearned } from '../magic/casts.ts';
import { BURST_TARGETS, SPELL_ATTACKS } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';
import { SPELLS } from '../talents/spells.ts';
import type { Attack, Price } from './attack.ts';
import { scoreFor } from './phases.ts';
import { barToPaying } from './price.ts';

export function spellAttacks(hero: Hero, { mindForSpells }: Options): Attack[] {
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
