import { onSheet } from '@dodeca/adventuring';
import { type CreatureId, strong } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import { type Save, saveRow } from '../rolls/save-row.ts';

export type DamageEvent =
  | { type: 'hp-changed'; creature: CreatureId; hp: number; dead: boolean }
  | { type: 'death-faced'; creature: CreatureId; save: Save };

export const damageEvents: EventTable<DamageEvent> = {
  'hp-changed': { evolve: onSheet((sheet, { hp, dead }) => Object.assign(sheet, { hp, dead })) },
  'death-faced': {
    evolve: onSheet((sheet, { save }) => (sheet.dead = !save.made)),
    tell({ creature, save }, lens) {
      const who = lens.who(creature);
      if (!who) return null;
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
    },
  },
};
