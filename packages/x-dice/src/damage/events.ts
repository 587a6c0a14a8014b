import { onSheet } from '@dodeca/adventuring';
import { strong, type CreatureId } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import { saveRow, type Save } from '../rolls/save-row.ts';
import { blowOf, woundLine, type Wound } from './wound.ts';

export type DamageEvent =
  | { type: 'hp-changed'; creature: CreatureId; hp: number; dead: boolean }
  | { type: 'hurt-by-gm'; wound: Wound }
  | { type: 'death-faced'; creature: CreatureId; save: Save };

export const damageEvents: EventTable<DamageEvent> = {
  'hp-changed': { evolve: onSheet((sheet, { hp, dead }) => Object.assign(sheet, { hp, dead })) },
  'hurt-by-gm': {
    tell({ wound }, lens) {
      const line = woundLine(wound, lens);
      return line.length > 0
        ? { line: [`The GM deals ${wound.amount} damage. `, ...line], ...blowOf(wound, lens) }
        : null;
    },
  },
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
