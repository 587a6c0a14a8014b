import type { CreatureId, Exit } from '@dodeca/protocol';
import { amend, type EventTable } from '../../kernel/events.ts';
import type { AtExit } from '../../kernel/state.ts';
import { tellOf } from '../creatures/events.ts';
import { sceneOf } from '../scenes/scene.ts';

type ExitEvent =
  | { type: 'exit-set'; scene: string; id: string; exit: Exit | null }
  /** `way` is in words, such as "the stairs". */
  | { type: 'exit-taken'; heroes: CreatureId[]; way: string }
  | { type: 'stance-taken'; creature: CreatureId; atExit: AtExit | null };

export const wayOf = ({ kind, name }: Exit): string => `the ${kind}${name ? ` (${name})` : ''}`;

export const exitEvents: EventTable<ExitEvent> = {
  'exit-set': {
    evolve: ({ game }, { scene, id, exit }) =>
      amend((sceneOf(game, scene).exits ??= {}), { [id]: exit }),
  },
  'exit-taken': {
    tell: ({ heroes, way }, lens) => tellOf(lens, heroes, `takes ${way}`, `take ${way}`),
  },
  'stance-taken': {
    evolve: ({ game }, { creature, atExit }) => amend(game.creatures[creature] ?? {}, { atExit }),
  },
};
