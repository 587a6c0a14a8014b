import type { Lens } from '@dodeca/engine';
import { type Line, strong, type Telling } from '@dodeca/protocol';
import { blowOf, outcomeOf } from '../damage/wound.ts';
import type { Attacked } from './attack.ts';

const NATURAL: Record<number, string> = { 1: 'A 1 always misses', 20: 'A 20 always hits' };

export function tellAttack(event: Attacked, lens: Lens): Telling | null {
  const { face, hit, modifiers, total } = event;
  const [attacker, target] = [lens.who(event.attacker), lens.who(event.target)];
  if (!target) return null;
  const blow = hit && blowOf(event.target, hit.wound);
  if (!attacker) {
    const line = ['Something unseen hits ', strong(target.name), ' for '];
    return blow && { line: [...line, strong(hit.wound.amount)], blow };
  }
  const reads = lens.reads(event.target);
  const deed: Line = hit
    ? [' hits ', strong(target.name), ': ', strong(hit.wound.amount)]
    : [' misses ', strong(target.name)];
  return {
    line: [strong(attacker.name), ...deed],
    mark: event.mark,
    blow: blow ?? { creature: event.target, text: 'Miss', tone: 'miss' },
    card: {
      title: `${event.weapon} at ${target.name}`,
      verdict: hit ? { word: 'Hit', tone: 'hit' } : { word: 'Miss', tone: 'miss' },
      rolls: [
        {
          who: attacker,
          basis: reads ? `Against AC ${event.ac}` : 'Against AC',
          dice: [{ sides: 20, face, kept: true }],
          modifiers,
          total,
          won: hit !== null,
        },
      ],
      ruling: NATURAL[face] ?? null,
      damage: hit?.damage ?? null,
      outcome: hit ? outcomeOf(target.name, hit.wound, reads) : [],
    },
  };
}
