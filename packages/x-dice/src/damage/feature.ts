import { afterFall, ifKnown, onSheet } from '@dodeca/adventuring';
import { endEffect } from '@dodeca/adventuring/public';
import { type CreatureId, strong } from '@dodeca/protocol';
import { conditionsOn } from '../effects/effect.ts';
import type { Feature, XDicePlay } from '../play.ts';
import { rollSave, type Save, saveRow } from '../rolls/save.ts';
import type { Wound } from './wound.ts';

export type DamageEvent =
  | { type: 'hp-changed'; creature: CreatureId; hp: number; dead: boolean }
  | { type: 'hurt-by-gm'; wound: Wound }
  | { type: 'death-faced'; creature: CreatureId; save: Save };

export const damage: Feature<never, DamageEvent> = {
  events: {
    'hp-changed': { evolve: onSheet((sheet, { hp, dead }) => Object.assign(sheet, { hp, dead })) },
    // Stored games hold it. It only ever told of the damage, which `hp-ruled` does now.
    'hurt-by-gm': {},
    'death-faced': {
      evolve: onSheet((sheet, { save }) => (sheet.dead = !save.made)),
      tell: ifKnown((who, { save }) => {
        const line = [strong(who.name), save.made ? ' falls unconscious' : ' dies'];
        return {
          line,
          card: {
            title: `${who.name} at death’s door`,
            verdict: save.made ? { word: 'Alive', tone: 'good' } : { word: 'Dead', tone: 'bad' },
            rolls: [saveRow(save, who)],
            ruling: 'At 0 HP a character saves or dies',
            damage: null,
            outcome: line,
          },
        };
      }),
    },
  },
};

/** Changes the HP. A character whom damage leaves at 0 or less saves, or dies. */
export function land(
  play: XDicePlay,
  { creature, from, to, amount, health }: Wound,
  by: CreatureId | null = null,
): void {
  const victim = play.game.creatures[creature];
  if (!victim || victim.sheet.dead || amount === 0) return;
  play.record<DamageEvent>({ type: 'hp-changed', creature, hp: to, dead: health === 'dead' });
  if (amount < 0) return;
  for (const { id, endsOn } of conditionsOn(victim.sheet)) {
    if (endsOn === 'damage') endEffect(play, creature, id);
  }
  if (from > 0 && to <= 0) afterFall(play, creature, by);
  if (health !== 'down') return;
  play.record<DamageEvent>({
    type: 'death-faced',
    creature,
    save: rollSave(play, victim, 'constitution'),
  });
}
