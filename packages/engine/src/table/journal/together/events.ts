import type { PageChange } from '@dodeca/protocol';
import type { EventTable, Typed } from '../../../kernel/events.ts';

export type TypingEvent =
  /** The page has new writers, or none. What was typed before is not for them. */
  | { type: 'typing-begun'; page: string; version: number }
  /** It has been moved over all that came before it. */
  | { type: 'typed'; page: string; change: PageChange; dueAt: number }
  /** The page's stored text has caught up. `tail` is how many changes are still kept. */
  | { type: 'typing-kept'; page: string; tail: number; begunAt: number | null };

export const typingEvents: EventTable<TypingEvent> = {
  'typing-begun': {
    evolve({ room }, { page, version }) {
      const fresh = { version, kept: version, tail: [], dueAt: null, begunAt: null };
      room.typing[page] = { ...room.typing[page], ...fresh };
    },
  },
  typed: {
    evolve({ room }, { page, change, dueAt }) {
      const typing = room.typing[page];
      if (!typing) return;
      typing.tail.push(change);
      typing.version++;
      typing.dueAt ??= dueAt;
      if (room.seats[change.by]?.role === 'player') typing.byPlayers = true;
    },
  },
  'typing-kept': {
    evolve({ room }, { page, tail, begunAt }) {
      const typing = room.typing[page];
      if (!typing) return;
      const kept = typing.tail.slice(typing.tail.length - tail);
      Object.assign(typing, { kept: typing.version, tail: kept, dueAt: null, begunAt });
    },
  },
};

/** A commit of nothing but these is no moment of a replay. */
export const isTyping = (event: Typed): boolean =>
  event.type in typingEvents || (event.type === 'pages-set' && 'typed' in event);
