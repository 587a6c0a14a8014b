import type { ActionId } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import type { Frame, OpenPrompt } from './state.ts';

export type ProcedureEvent =
  | { type: 'procedure-paused'; action: ActionId; frames: Frame[] }
  | { type: 'procedure-ended'; action: ActionId }
  | { type: 'prompt-opened'; id: string; prompt: OpenPrompt }
  | { type: 'prompt-closed'; id: string };

export const procedureEvents: EventTable<ProcedureEvent> = {
  'procedure-paused': {
    evolve: ({ game }, { action, frames }) => (game.procedures[action] = frames),
  },
  'procedure-ended': {
    evolve: ({ game }, { action }) => Reflect.deleteProperty(game.procedures, action),
  },
  'prompt-opened': {
    evolve: ({ pace }, { id, prompt }) => (pace.prompts[id] = prompt),
  },
  'prompt-closed': {
    evolve: ({ pace }, { id }) => Reflect.deleteProperty(pace.prompts, id),
  },
};
