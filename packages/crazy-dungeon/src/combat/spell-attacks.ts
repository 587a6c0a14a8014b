// Claw, Burst and the GM's own spells that are rolled to hit.
import { scaled, scaledAmount, type Working } from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';
import { timesLearned } from '../magic/casts.ts';
import { measuresOf } from '../magic/scales.ts';
import type { Options } from '../settings/options.ts';
import { type Spell, SPELL_IDS, SPELLS } from '../talents/spells.ts';
import { type Attack, type Price, withTraits } from './attack.ts';
import { scoreFor } from './phases.ts';
import { barToPaying } from './price.ts';

type Known = Pick<Spell, 'name' | 'art' | 'attack' | 'most'> & { id: string; does?: Working[] };

function attackOf(hero: Hero, spell: Known, price: Price, { mindForSpells }: Options): Attack[] {
  const { id, name, art, attack, most = 1, does = [] } = spell;
  if (!attack) return [];
  const measures = measuresOf(hero);
  const grown = attack.scale ? scaledAmount(attack.damage, measures(attack.scale)) : null;
  const [bonus] = grown?.bonuses ?? [];
  return [
    {
      id,
      name,
      art,
      class: attack.class,
      damage: grown?.amount ?? attack.damage,
      score: mindForSpells ? 'mind' : scoreFor(attack.class),
      price,
      barred: barToPaying(hero, price),
      ...(bonus && { bonus }),
      ...(most > 1 && { most }),
      ...withTraits({ of: attack.of, onHit: does[0] && scaled(does, measures) }),
    },
  ];
}

/** Each further learning brings one more target. The one with the most targets is listed first. */
const listedSpells = (hero: Hero): Known[] =>
  SPELL_IDS.flatMap((id) => {
    const [spell, times]: [Spell, number] = [SPELLS[id], timesLearned(hero, id)];
    return times > 0 ? { ...spell, id, most: spell.most ? spell.most + times - 1 : 1 } : [];
  }).sort((a, b) => b.most - a.most);

const WRAVES_CLAW: Known = { ...SPELLS.claw, id: 'wrave-claw', name: 'Wrave’s Claw' };

export const spellAttacks = (hero: Hero, options: Options): Attack[] => [
  ...[...listedSpells(hero), ...(hero.ownSpells ?? [])].flatMap((spell) =>
    attackOf(hero, spell, { kind: 'cast' }, options),
  ),
  ...(hero.race === 'wrave' ? attackOf(hero, WRAVES_CLAW, { kind: 'blood' }, options) : []),
];
