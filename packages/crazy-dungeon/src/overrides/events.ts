import {
  onHero,
  onSheet,
  overrideEventsOf,
  setLine,
  type OverrideEvent as Shared,
  type OverrideTerms,
} from '@dodeca/adventuring';
import { writeCount } from '@dodeca/adventuring/public';
import { strong, type CreatureId } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { SHOWING } from '../effects/view.ts';
import type { EventTable } from '../event-table.ts';
import type { ArmorId } from '../gear/armor.ts';
import { ITEMS } from '../gear/items.ts';
import { RULING_CHOICES } from './choices.ts';
import { NUMBERS } from './numbers.ts';

export type OverrideEvent =
  | Shared
  | {
      type: 'damage-set';
      creature: CreatureId;
      index: number;
      attack: string;
      from: string;
      to: string;
    }
  /** With `given`, the suit is new to the pack. */
  | { type: 'armor-set'; creature: CreatureId; armor: ArmorId | null; given: boolean };

export const OVERRIDE_TERMS: OverrideTerms<Sheet> = {
  ...SHOWING,
  choices: RULING_CHOICES,
  numbers: NUMBERS,
};

export const overrideEvents: EventTable<OverrideEvent> = {
  ...overrideEventsOf(OVERRIDE_TERMS),
  'damage-set': {
    evolve: onSheet((sheet, { index, to }) => {
      const attack = sheet.kind === 'monster' && sheet.attacks[index];
      if (attack) attack.damage = to;
    }),
    tell({ creature, attack, from, to }, lens) {
      const who = lens.reads(creature) ? lens.who(creature) : null;
      return who && { line: setLine(who.name, `${attack} damage`, from, to) };
    },
  },
  'armor-set': {
    evolve: onHero((hero, { armor, given }) => {
      if (armor && given) writeCount(hero.items, armor, 1);
      hero.armor = armor;
    }),
    tell({ creature, armor, given }, lens) {
      const who = strong(lens.who(creature)?.name ?? '');
      if (!armor) return { line: ['The GM takes off ', who, '’s armour'] };
      return {
        line: [
          'The GM puts ',
          who,
          given ? ' in a new suit of ' : ' in ',
          strong(ITEMS[armor].name),
        ],
      };
    },
  },
};
