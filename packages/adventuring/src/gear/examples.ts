// Items for the GM to start from, in any game's terms.
import type { Ability, Save } from '../abilities/ability.ts';
import type { AbilityTerms } from '../abilities/schemas.ts';
import type { ArmsTerms, MadeItem } from './own-item.ts';

const item = (name: string, art: string, price: number, rest: Partial<MadeItem>): MadeItem => ({
  ...{ name, art, price, words: '', load: 0.5, heals: null },
  ...rest,
});

const always = (name: string, on: string, amount: number): Ability => ({
  name,
  when: 'always',
  to: 'self',
  does: [{ kind: 'modifier', on, amount }],
});

const blast = (name: string, amount: string, of: string, save: Save): Ability => ({
  name,
  when: 'turn',
  to: 'other',
  does: [{ kind: 'damage', amount, of, save }],
});

export function exampleItems(arms: ArmsTerms, { usualTn }: AbilityTerms): MadeItem[] {
  const dodge = { score: 'dexterity', tn: usualTn ?? 8, halves: true };
  const damage = arms.usualDamage ? {} : { damage: '1d8' };
  const [lightest = ''] = Object.keys(arms.armorClasses);
  return [
    item('Flaming sword', 'relic-blade', 200, {
      load: 2,
      weapon: { class: 'melee', ...damage, onHit: [{ kind: 'damage', amount: '1d4', of: 'fire' }] },
    }),
    item('Ring of protection', 'ring', 150, { abilities: [always('Protection', 'defence', 1)] }),
    item('Wand of lightning', 'fairy-wand', 180, {
      charges: 5,
      abilities: [blast('Lightning', '2d6', 'lightning', dodge)],
    }),
    item('Fire flask', 'round-bottom-flask', 20, {
      charges: 1,
      abilities: [blast('Fire flask', '2d4', 'fire', dodge)],
    }),
    item('Elven mail', 'chain-mail', 120, {
      load: 1,
      armor: { protection: arms.protection.usual, class: lightest },
    }),
    item('Blade of ill luck', 'broadsword', 5, {
      load: 2,
      weapon: { class: 'melee', ...damage },
      abilities: [always('Ill luck', 'attack', -1)],
      cursed: true,
      face: { name: 'Fine sword', art: 'broadsword', words: '', price: 40, ...damage },
    }),
  ];
}
