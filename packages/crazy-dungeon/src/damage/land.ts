import { footing, healthWord } from '../creatures/health.ts';
import type { DungeonPlay } from '../play.ts';
import type { DamageFrame } from './damage.ts';

export function landDamage(play: DungeonPlay, { creature, amount, cause }: DamageFrame): void {
  // While a frame waits, its creature can be removed or killed.
  const sheet = play.game.creatures[creature]?.sheet;
  if (!sheet || sheet.dead) return;
  const to = sheet.hp - amount;
  const dead = cause.kind === 'hit' && footing(sheet) === 'unconscious';
  const health = healthWord({ hp: to, maxHp: sheet.maxHp, dead });
  play.record({ type: 'damaged', creature, amount, cause, from: sheet.hp, to, health });
}
