import { cached, idSchema } from '@dodeca/protocol';
import type { Monster } from '../creatures/sheet.ts';
import { type Attack, OTHER, withTraits } from './attack.ts';
import { type Range, rangeOf, scoreFor } from './phases.ts';

const PLAIN_LOOK: Record<Range, { art: string }> = {
  missile: { art: 'high-shot' },
  melee: { art: 'claw-slashes' },
};

const kebabCase = (name: string): string => (name.toLowerCase().match(/[a-z]+/g) ?? []).join('-');

/** In the stat block's order. An attack whose name makes no id of its own goes by its place. */
export const monsterAttacks = cached((attacks: Monster['attacks']): readonly Attack[] => {
  const taken = new Set([OTHER, 'wait']);
  return attacks.map((attack, index) => {
    const named = kebabCase(attack.names?.veiled ?? attack.name);
    const id =
      idSchema.safeParse(named).success && !taken.has(named) ? named : `attack-${index + 1}`;
    taken.add(id);
    const { name, damage, art = PLAIN_LOOK[rangeOf(attack.class)].art } = attack;
    const score = scoreFor(attack.class);
    return {
      id,
      name,
      art,
      class: attack.class,
      score,
      damage,
      barred: null,
      ...withTraits(attack),
    };
  });
});
