import { type ActionId, housekeeping } from '@dodeca/protocol';
import { always, type EventTable } from '../../kernel/events.ts';
import type { Frame, OpenPrompt } from '../../kernel/frames.ts';
import { groupIn, groupWaitingOn } from '../../kernel/groups.ts';

export type ProcedureEvent =
  | { type: 'procedure-paused'; action: ActionId; frames: Frame[] }
  | { type: 'procedure-ended'; action: ActionId }
  | { type: 'prompt-opened'; id: string; prompt: OpenPrompt }
  | { type: 'prompt-timed-out'; id: string }
  | { type: 'prompt-timers-stopped' }
  | { type: 'reaction-time-set'; seconds: number }
  | { type: 'prompt-closed'; id: string };

export const procedureEvents: EventTable<ProcedureEvent> = {
  'procedure-paused': {
    evolve({ game }, { action, frames }, { group }) {
      groupIn(game, groupWaitingOn(game, action) ?? group).procedures[action] = frames;
    },
  },
  'procedure-ended': {
    evolve({ game }, { action }, { group }) {
      const { procedures } = groupIn(game, groupWaitingOn(game, action) ?? group);
      Reflect.deleteProperty(procedures, action);
    },
  },
  'prompt-opened': {
    evolve: ({ pending }, { id, prompt }) => (pending.prompts[id] = { ...prompt }),
  },
  'prompt-timed-out': {
    evolve: ({ pending }, { id }) =>
      Object.assign(pending.prompts[id] ?? {}, { dueAt: null, timedOut: true }),
  },
  'prompt-timers-stopped': {
    evolve({ game, pending }, _, { group }) {
      for (const prompt of Object.values(pending.prompts))
        if ((groupWaitingOn(game, prompt.action) ?? group) === group) prompt.dueAt = null;
    },
  },
  'reaction-time-set': {
    toAll: always,
    evolve: ({ room }, { seconds }) => (room.reactionSeconds = seconds),
    tell: ({ seconds }) =>
      housekeeping(
        seconds === 0
          ? 'Reactions have no time limit'
          : `A reaction passes to the GM after ${seconds} seconds`,
      ),
  },
  'prompt-closed': {
    evolve: ({ pending }, { id }) => Reflect.deleteProperty(pending.prompts, id),
  },
};
