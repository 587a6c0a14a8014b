import { type CreatureId, figure } from '@dodeca/protocol';
import type { EventTable } from '../../../kernel/events.ts';
import type { Place } from '../../../kernel/fight.ts';
import { tellOf } from '../../creatures/events.ts';
import { inFight } from '../events.ts';

export type Places = Record<CreatureId, Place & { precedence: number | null }>;

type ListEvent =
  | { type: 'places-set'; places: Places }
  | { type: 'initiative-typed'; creatures: CreatureId[]; initiative: number }
  /** Their turn in the present round is to come, whether or not they have had one. */
  | { type: 'turn-restored'; creatures: CreatureId[] }
  | { type: 'turn-came'; creatures: CreatureId[]; round: number; secret: boolean }
  | { type: 'turn-done'; creatures: CreatureId[]; on: boolean };

export const listEvents: EventTable<ListEvent> = {
  'places-set': {
    evolve: inFight((fight, { places }) => {
      for (const [id, { precedence, ...place }] of Object.entries(places)) {
        const combatant = fight.combatants[id];
        if (combatant) Object.assign(combatant, { place, precedence });
      }
    }),
  },
  'initiative-typed': {
    tell({ creatures, initiative }, lens) {
      const words = `initiative ${figure(initiative)}`;
      const telling = tellOf(lens, creatures, `has ${words}`, `have ${words}`);
      return telling && { ...telling, housekeeping: true };
    },
  },
  'turn-restored': {
    evolve: inFight((fight, { creatures }) => {
      for (const id of creatures) {
        delete fight.actedIn[id];
        delete fight.combatants[id]?.doneIn;
      }
    }),
  },
  'turn-came': {
    evolve: inFight((fight, { creatures, round, secret }) => {
      const spot = { phase: '', acting: null, row: [...creatures] };
      if (secret) fight.cursor.secret = spot;
      else fight.cursor = { open: spot, secret: null };
      for (const id of creatures) fight.actedIn[id] = round;
    }),
    tell: ({ creatures, secret }, lens) =>
      secret && !lens.gm ? null : tellOf(lens, creatures, 'has the turn', 'have the turn'),
  },
  'turn-done': {
    evolve: inFight((fight, { creatures, on }) => {
      for (const combatant of creatures.flatMap((id) => fight.combatants[id] ?? [])) {
        if (on) combatant.doneIn = fight.round;
        else delete combatant.doneIn;
      }
    }),
  },
};
