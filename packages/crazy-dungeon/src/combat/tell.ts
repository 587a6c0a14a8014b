import type { Lens } from '@dodeca/engine';
import { type CreatureId, strong, type Telling } from '@dodeca/protocol';
import { NON_COMBAT } from './phases.ts';
import { strikeCard } from './strike-card.ts';
import type { Strike } from './strike.ts';

export function tellMiss(strike: Strike, lens: Lens): Telling | null {
  const [attacker, target] = [lens.who(strike.attacker), lens.who(strike.target)];
  if (!attacker || !target) return null;
  return {
    line: [strong(attacker.name), ' misses ', strong(target.name)],
    mark: strike.phase,
    card: strikeCard(strike, attacker, target, false),
    blow: { creature: strike.target, text: 'Miss', tone: 'miss' },
  };
}

export function tellImprovised(creature: CreatureId, words: string, lens: Lens): Telling | null {
  const who = lens.who(creature);
  // "unbars the door" carries on from the name; "I unbar the door" does not.
  const joint = /^[a-z]+s\b/.test(words) ? ' ' : ': ';
  return who && { line: [strong(who.name), `${joint}${words}`], mark: NON_COMBAT };
}
