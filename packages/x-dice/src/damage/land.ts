import { conditionsOn } from '../effects/effect.ts';
import type { XDicePlay } from '../play.ts';
import { rollSave } from '../rolls/save.ts';
import type { Wound } from './wound.ts';

/** Changes the HP. A character whom damage leaves at 0 or less saves, or dies. */
export function land(play: XDicePlay, { creature, to, amount, health }: Wound): void {
  const victim = play.game.creatures[creature];
  if (!victim || victim.sheet.dead || amount === 0) return;
  play.record({ type: 'hp-changed', creature, hp: to, dead: health === 'dead' });
  if (amount < 0) return;
  for (const { id, endsOn } of conditionsOn(victim.sheet)) {
    if (endsOn === 'damage') play.record({ type: 'effect-ended', creature, id });
  }
  if (health !== 'down') return;
  play.record({ type: 'death-faced', creature, save: rollSave(play, victim, 'constitution') });
}
