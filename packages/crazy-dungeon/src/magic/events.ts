import type { CreatureId } from '@dodeca/protocol';
import { type EventTable, onHero } from '../event-table.ts';

export type MagicEvent = { type: 'cast-spent'; creature: CreatureId; used: number };

export const magicEvents: EventTable<MagicEvent> = {
  'cast-spent': { evolve: onHero((hero, { used }) => (hero.castsUsed = used)) },
};
