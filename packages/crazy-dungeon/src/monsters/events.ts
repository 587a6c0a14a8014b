import { type BestiaryEvent, bestiaryEvents, onSheet } from '@dodeca/adventuring';
import type { CreatureId } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import { shownName } from './veil.ts';

export type MonsterEvent =
  BestiaryEvent | { type: 'attacks-veiled'; creature: CreatureId; veiled: boolean };

export const monsterEvents: EventTable<MonsterEvent> = {
  ...bestiaryEvents,
  'attacks-veiled': {
    evolve: onSheet((sheet, { veiled }) => {
      if (sheet.kind !== 'monster') return;
      for (const attack of sheet.attacks) attack.name = shownName(attack, veiled);
    }),
  },
};
