import {
  onSheet,
  overrideEventsOf,
  setLine,
  type OverrideEvent as Shared,
  type OverrideTerms,
} from '@dodeca/adventuring';
import type { CreatureId } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { SHOWING } from '../effects/view.ts';
import type { EventTable } from '../event-table.ts';
import { RULING_CHOICES } from './choices.ts';
import { NUMBERS } from './numbers.ts';

export type OverrideEvent =
  Shared | { type: 'damage-set'; creature: CreatureId; from: string; to: string };

export const OVERRIDE_TERMS: OverrideTerms<Sheet> = {
  ...SHOWING,
  choices: RULING_CHOICES,
  numbers: NUMBERS,
};

export const overrideEvents: EventTable<OverrideEvent> = {
  ...overrideEventsOf(OVERRIDE_TERMS),
  'damage-set': {
    evolve: onSheet((sheet, { to }) => Object.assign(sheet, { damage: to })),
    tell({ creature, from, to }, lens) {
      const who = lens.reads(creature) ? lens.who(creature) : null;
      return who && { line: setLine(who.name, 'damage', from, to) };
    },
  },
};
