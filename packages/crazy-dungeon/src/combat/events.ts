import { ifKnown, onHero, onSheet, tellOwnWords } from '@dodeca/adventuring';
import type { Lens } from '@dodeca/engine';
import { type CreatureId, strong, type Telling } from '@dodeca/protocol';
import type { Damaged } from '../damage/damage.ts';
import { tellArmor, tellDamage } from '../damage/tell.ts';
import type { EventTable } from '../play.ts';
import { NON_COMBAT } from './phases.ts';
import { strikeCard } from './strike-card.ts';
import type { Strike } from './strike.ts';

function tellMiss(strike: Strike, lens: Lens): Telling | null {
  const [attacker, target] = [lens.who(strike.attacker), lens.who(strike.target)];
  if (!attacker || !target) return null;
  return {
    line: [strong(attacker.name), ' misses ', strong(target.name)],
    mark: strike.phase,
    card: strikeCard(strike, attacker, target, false),
    blow: { creature: strike.target, text: 'Miss', tone: 'miss' },
  };
}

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
  improvised: {
    tell: ifKnown(({ name }, { words }) => tellOwnWords(name, words, NON_COMBAT)),
  },
};
