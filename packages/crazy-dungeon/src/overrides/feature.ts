import { checkedDamage, overrideFeature } from '@dodeca/adventuring';
import { countOf } from '@dodeca/adventuring/public';
import { gmOnly, refuse } from '@dodeca/engine';
import { monsterAttacks } from '../combat/monster-attacks.ts';
import type { Feature } from '../feature.ts';
import type { OverrideCommand } from './commands.ts';
import { overrulable } from './overrulable.ts';

export const overrides: Feature<OverrideCommand> = {
  handlers: {
    ...overrideFeature(overrulable).handlers,
    'set-damage': {
      access: gmOnly,
      decide(play, { creature, attack: id, damage }) {
        const { name, sheet } = play.creature(creature);
        if (sheet.kind === 'hero') return refuse(`${name}’s damage comes from the weapon.`);
        const attacks = monsterAttacks(sheet);
        const index = attacks.findIndex((attack) => attack.id === id);
        const { name: attack, damage: from } =
          attacks[index] ?? refuse(`${name} has no such attack.`);
        const to = checkedDamage(damage);
        if (to !== from) play.record({ type: 'damage-set', creature, index, attack, from, to });
      },
    },
    // A suit that the hero lacks comes with the order to wear it. The old one stays in the pack.
    'set-armor': {
      access: gmOnly,
      decide(play, { creature, armor }) {
        const { name, sheet } = play.creature(creature);
        if (sheet.kind !== 'hero') return refuse(`${name} is a monster, and has no pack.`);
        const given = armor !== null && countOf(sheet.items, armor) === 0;
        if (armor !== sheet.armor) play.record({ type: 'armor-set', creature, armor, given });
      },
    },
  },
  procedures: {},
};
