import type { CreatureId } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../../kernel/feature.ts';
import { refuse } from '../../../kernel/refusal.ts';
import type { Access } from '../../../kernel/rule-set.ts';
import { listEvents } from './events.ts';
import { listWith, moveInList, setInitiative } from './placing.ts';
import { actingNow } from './rows.ts';

const access = ({ creatures }: { creatures: CreatureId[] }): Access => ({ runs: creatures });

export const listFeature = {
  events: listEvents,
  commands: {
    'set-initiative': {
      access,
      decide(tx, { initiative, ...command }) {
        const creatures = [...new Set(command.creatures)];
        setInitiative(tx, creatures, initiative);
        if (initiative === null) tx.label('An initiative is cleared');
        else tx.emit(listEvents, { type: 'initiative-typed', creatures, initiative });
      },
    },
    'move-turn': gmOnly((tx, { creatures, before }) => {
      tx.label('The turns are reordered');
      moveInList(tx, creatures, before);
    }),
    // It passes nothing on: a turn that did not move would tell of a hidden creature's.
    'end-turn': {
      access,
      decide(tx, { round, creatures, on = true }) {
        const [fight, acting] = [listWith(tx, creatures), actingNow(tx.game)];
        if (fight.round !== round || creatures.some((id) => !acting.includes(id)))
          refuse('That turn is over.', 'stale');
        tx.label(on ? 'A turn is ended' : 'A turn is taken up again');
        tx.emit(listEvents, { type: 'turn-done', creatures, on });
      },
    },
  },
} satisfies Feature;
