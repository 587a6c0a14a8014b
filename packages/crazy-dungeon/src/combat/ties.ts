import type { Sheet } from '../creatures/sheet.ts';
import { hasRole } from '../creatures/traits.ts';
import { protectionOf } from '../gear/protection.ts';

export type TieRule = 'fighter-attacks' | 'fighter-defends' | 'armored' | 'unarmored';

export const TIE_HITS: Record<TieRule, boolean> = {
  'fighter-attacks': true,
  'fighter-defends': false,
  armored: false,
  unarmored: true,
};

/** Two Fighters cancel out, which leaves it to armour. */
export function tieRule(attacker: Sheet, defender: Sheet): TieRule {
  const [attacks, defends] = [hasRole(attacker, 'fighter'), hasRole(defender, 'fighter')];
  if (attacks !== defends) return attacks ? 'fighter-attacks' : 'fighter-defends';
  return protectionOf(defender) ? 'armored' : 'unarmored';
}
