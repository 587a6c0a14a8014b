import { onHero, onSheet } from '@dodeca/adventuring';
import type { CreatureId } from '@dodeca/protocol';
import type { Damaged } from '../damage/damage.ts';
import { tellArmor, tellDamage } from '../damage/tell.ts';
import type { EventTable } from '../event-table.ts';
import type { Strike } from './strike.ts';
import { tellImprovised, tellMiss } from './tell.ts';

/** A hit is told by the damage that it leads to. */
export type CombatEvent =
  | Damaged
  | { type: 'missed'; strike: Strike }
  | { type: 'armor-cast'; caster: CreatureId; creature: CreatureId }
  | { type: 'claw-spent'; creature: CreatureId; used: number }
  | { type: 'improvised'; creature: CreatureId; words: string };

export const combatEvents: EventTable<CombatEvent> = {
  damaged: {
    evolve: onSheet((sheet, { to, health }) =>
      Object.assign(sheet, { hp: to, dead: health === 'dead' }),
    ),
    tell: tellDamage,
  },
  missed: { tell: ({ strike }, lens) => tellMiss(strike, lens) },
  'armor-cast': { tell: ({ caster, creature }, lens) => tellArmor(caster, creature, lens) },
  'claw-spent': { evolve: onHero((hero, { used }) => (hero.clawsUsed = used)) },
  improvised: { tell: ({ creature, words }, lens) => tellImprovised(creature, words, lens) },
};
