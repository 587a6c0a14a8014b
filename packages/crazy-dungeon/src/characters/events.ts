import { inHalves } from '@dodeca/adventuring/public';
import { type CreatureId, strong } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';

export interface CharacterEvent {
  type: 'hero-loaded';
  creature: CreatureId;
  rank: number;
  gold: number;
}

export const characterEvents: EventTable<CharacterEvent> = {
  'hero-loaded': {
    // No check can tell earned Ranks and gold from typed ones, so the table is told of both.
    tell({ creature, rank, gold }, lens) {
      const who = lens.who(creature);
      const brings = [strong(`Rank ${inHalves(rank)}`), ' with ', strong(`${gold} gp`)];
      return who && { line: [strong(who.name), ' comes from a file, at ', ...brings] };
    },
  },
};
