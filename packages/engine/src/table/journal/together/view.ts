import { cached, type SeatView, type TypingView } from '@dodeca/protocol';
import type { Typing } from '../../../kernel/page.ts';
import type { Room, Seat } from '../../../kernel/state.ts';
import { pageIn } from '../../../kernel/volumes.ts';
import { writesIn } from '../access.ts';
import { changesSince } from './tail.ts';

/** A writer who has missed more asks for them. */
const IN_VIEW = 12;

const viewOf = cached((typing: Typing): TypingView => {
  const { version, kept } = typing;
  const first = Math.max(kept, version - IN_VIEW);
  const latest = changesSince(typing, first)?.map(
    (change, index) => [first + index, change] as const,
  );
  return { version, latest: Object.fromEntries(latest ?? []) };
});

export function typingView({ pages, typing }: Room, seat: Seat): SeatView['typing'] {
  const own = Object.entries(typing).flatMap(([id, each]) => {
    const page = pageIn(pages, id);
    return page && writesIn(page, seat) ? [[id, viewOf(each)] as const] : [];
  });
  // The order of sharing would tell how long one was kept back.
  own.sort(([a], [b]) => (a < b ? -1 : 1));
  return own.length > 0 ? Object.fromEntries(own) : undefined;
}
