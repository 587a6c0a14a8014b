import { copyOf } from '@dodeca/engine';
import { strong, type CreatureId, type SeatId } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import type { LevelGain } from '../levels/gain-level.ts';
import { tellLevel } from '../levels/level-card.ts';
import type { Throw } from './build.ts';

export type CharacterEvent =
  | { type: 'abilities-rolled'; seat: SeatId; name: string; thrown: Throw }
  | { type: 'throw-used'; seat: SeatId }
  /** The first Hit Points and Magic Points. */
  | { type: 'hero-begun'; creature: CreatureId; gain: LevelGain; points: boolean }
  | {
      type: 'hero-loaded';
      creature: CreatureId;
      title: string;
      scores: number[];
      gold: number;
      magic: string[];
    };

export const characterEvents: EventTable<CharacterEvent> = {
  'abilities-rolled': {
    evolve: ({ world }, { seat, thrown }) => (world.throws[seat] = copyOf(thrown)),
    // Anyone may roll again, and everyone sees how often.
    tell: ({ name, thrown: { scores, gold, tries } }) => ({
      line: [
        strong(name),
        ` rolls a hero${tries > 1 ? ` (try ${tries})` : ''}: `,
        strong(scores.join(', ')),
        ` and ${gold} gp`,
      ],
    }),
  },
  'throw-used': { evolve: ({ world }, { seat }) => Reflect.deleteProperty(world.throws, seat) },
  'hero-begun': { tell: (event, lens) => tellLevel(event, 'sets out', lens) },
  'hero-loaded': {
    // No check can tell earned levels, gold and magic from typed ones, so the table is told of them.
    tell({ creature, title, scores, gold, magic }, lens) {
      const who = lens.who(creature);
      return (
        who && {
          line: [
            strong(who.name),
            ' comes from a file: ',
            strong(title),
            `, scores ${scores.join(', ')}, with `,
            strong(`${gold} gp`),
            ...magic.map((item) => `; ${item}`),
          ],
        }
      );
    },
  },
};
