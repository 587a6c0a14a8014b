import { type Command, LIMITS } from '@dodeca/protocol';
import { groupIds, pacingOf } from '../kernel/groups.ts';
import type { Room, TableState } from '../kernel/state.ts';
import { waitBeforeKeeping } from '../table/journal/together/tail.ts';
import { BEAT_MS } from './fight/auto-play.ts';

interface Deadline {
  id: string;
  at: number;
  /** It is no further off than this, whatever has happened to the clock since it was set. */
  longestMs: number;
  command: Command;
}

/** For a question that was asked before the GM switched the timer off. */
const LONGEST_SECONDS = 600;

const typingDeadlines = ({ typing }: Room): Deadline[] =>
  Object.entries(typing).flatMap(([page, { kept, dueAt: at }]): Deadline[] => {
    if (at === null) return [];
    const longestMs = waitBeforeKeeping(LIMITS.sharedPageLength);
    return [{ id: `${page} ${kept}`, at, longestMs, command: { type: 'keep-typing', page } }];
  });

/** What the table will do by itself. */
export function deadlinesOf({ pending, room, game }: TableState): Deadline[] {
  if (room.pause) return typingDeadlines(room);
  const longestMs = (room.reactionSeconds || LONGEST_SECONDS) * 1000;
  const deadlines = Object.entries(pending.prompts).flatMap(
    ([prompt, { dueAt: at }]): Deadline[] => {
      if (at === null) return [];
      const command = { type: 'time-out', prompt } as const;
      return [{ id: `${prompt} ${at}`, at, longestMs, command }];
    },
  );
  for (const group of groupIds(game)) {
    const { step, dueAt: at } = pacingOf(pending, group);
    const command = { type: 'next', step } as const;
    if (at !== null) deadlines.push({ id: `${step} ${at}`, at, longestMs: BEAT_MS, command });
  }
  return [...deadlines, ...typingDeadlines(room)];
}
