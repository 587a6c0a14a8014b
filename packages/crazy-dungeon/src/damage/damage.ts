import { afterFall } from '@dodeca/adventuring';
import { type DamageRoll, footing, type HealthWord, healthWord } from '@dodeca/adventuring/public';
import type { CreatureId, PhaseId } from '@dodeca/protocol';
import type { Strike } from '../combat/strike.ts';
import type { Sheet } from '../creatures/sheet.ts';
import type { DungeonPlay } from '../play.ts';

export interface Hit {
  kind: 'hit';
  strike: Strike;
  roll: DamageRoll;
}

export type Cause =
  | Hit
  | { kind: 'backlash'; phase: PhaseId; roll: DamageRoll }
  /** Needs no attack roll, and armour does not lessen it. */
  | { kind: 'spell'; caster: CreatureId; name: string; roll: DamageRoll }
  /** An ability's own card has shown the roll, and with `told` the result too. */
  | { kind: 'ability'; by: CreatureId | null; name: string; told?: true }
  /** What a Wrave pays for its Claw. */
  | { kind: 'blood'; phase: PhaseId }
  /** With `told`, the log has the result already. */
  | { kind: 'gm'; told?: true };

export interface Damage {
  creature: CreatureId;
  /** After armour, and the Armor spell so far. */
  amount: number;
  cause: Cause;
  /** Who has cast Armor against it. */
  shieldedBy?: CreatureId[];
}

/** Damage that is known and has yet to land. All that a reaction may answer passes here. */
export interface DamageFrame extends Damage {
  type: 'damage';
  /** Who was offered Armor and let it pass. */
  declined?: CreatureId[];
}

/** Damage that waits for one caster's answer. */
export interface ArmorFrame {
  type: 'armor-offer';
  caster: CreatureId;
  damage: DamageFrame;
}

export interface Damaged extends Damage {
  type: 'damaged';
  /** HP before and after. */
  from: number;
  to: number;
  health: HealthWord;
}

export const kills = (cause: Cause, victim: Sheet): boolean =>
  cause.kind === 'hit' && footing(victim) === 'unconscious';

export function hpAfter(
  sheet: Sheet,
  { amount, cause }: Pick<Damage, 'amount' | 'cause'>,
): Pick<Damaged, 'from' | 'to' | 'health'> {
  const to = sheet.hp - amount;
  const health = healthWord({ hp: to, maxHp: sheet.maxHp, dead: kills(cause, sheet) });
  return { from: sheet.hp, to, health };
}

function culpritOf(cause: Cause): CreatureId | null {
  if (cause.kind === 'hit') return cause.strike.attacker;
  if (cause.kind === 'spell') return cause.caster;
  return cause.kind === 'ability' ? cause.by : null;
}

export function landDamage(play: DungeonPlay, damage: Damage): void {
  const { creature, amount, cause, shieldedBy } = damage;
  // While a frame waits, its creature can be removed or killed.
  const sheet = play.game.creatures[creature]?.sheet;
  if (!sheet || sheet.dead) return;
  const shields = shieldedBy && { shieldedBy };
  play.record<Damaged>({
    type: 'damaged',
    creature,
    amount,
    cause,
    ...shields,
    ...hpAfter(sheet, damage),
  });
  if (sheet.hp > 0 && amount >= sheet.hp) afterFall(play, creature, culpritOf(cause));
}
