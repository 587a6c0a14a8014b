// Turns of phrase that the logs of both games share. The sums behind them are on the cards.
import { figure, type Line, strong, type Telling } from '@dodeca/protocol';
import type { HealthWord } from './vitals.ts';

export const hitPoints = (count: number): Line[number] => strong(`${figure(count)} HP`);

export const grantLine = (who: Line[number], what: Line[number], given: boolean): Line =>
  given ? ['The GM gives ', what, ' to ', who] : ['The GM takes ', what, ' from ', who];

export interface HpChange {
  from: number;
  to: number;
  health: HealthWord;
}

/** "falls" or "dies", for a blow that does that. */
export function fateOf({ from, to, health }: HpChange): string | null {
  if (health === 'dead') return 'dies';
  return from > 0 && to <= 0 ? 'falls' : null;
}

/** Follows the name where no card gives the figures: "has 4 HP left", or to others "is badly hurt". */
export function plightOf(hurt: HpChange, readable: boolean): Line {
  const { to, health } = hurt;
  const fate = fateOf(hurt);
  if (!readable) return fate ? [fate] : ['is ', strong(health)];
  return to > 0 && !fate
    ? ['has ', hitPoints(to), ' left']
    : [`${fate ?? 'lies'} at `, hitPoints(to)];
}

/** "unbars the door" carries on from the name; "I unbar the door" does not. */
export const tellOwnWords = (name: string, words: string, mark: string): Telling => ({
  line: [strong(name), `${/^[a-z]+s\b/.test(words) ? ' ' : ': '}${words}`],
  mark,
  ownWords: true,
});
