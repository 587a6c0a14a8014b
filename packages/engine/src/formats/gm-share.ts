import type { TableEvent } from '../assembly/features.ts';
import type { Page } from '../kernel/page.ts';
import type { Room } from '../kernel/state.ts';
import { has } from '../table/journal/access.ts';
import { deviceEvents } from '../table/seats/device-events.ts';
import { ownerOf } from '../table/seats/seat.ts';

/**
 * Gives a filter for one pass through a table's commits, in order. It leaves out what others keep
 * from the GM whose table it now is: their notes, saved rolls and devices, and what they tell or
 * show only each other. None of that touches the game, so what is left still adds up to it. A commit
 * that is left with no events is to be dropped.
 */
export function gmShare(now: Room): (commit: TableEvent[]) => TableEvent[] {
  const gm = ownerOf(now)?.id ?? '';
  /** The pages that the GM has at this point of the log. */
  const held = new Set<string>();

  /** For each position, how many commits up to it are kept. */
  const positions = [0];

  function share(event: TableEvent): TableEvent[] {
    switch (event.type) {
      case 'rewound':
        return [{ ...event, to: positions[event.to] ?? 0 }];
      case 'noted':
      case 'bin-cleared':
      case 'edits-clashed':
      case 'rolls-saved':
        return event.seat === gm ? [event] : [];
      case 'said':
        return event.whisper?.gm === false ? [] : [event];
      case 'handout-shown':
        return event.to?.gm === false ? [] : [event];
      case 'typing-begun':
      case 'typed':
      case 'typing-kept':
        return held.has(event.page) ? [event] : [];
      case 'pages-set': {
        const shared = Object.entries(event.pages).flatMap(
          ([id, page]): [string, Page | null][] => {
            const isHeld = page && has(page, { id: gm, role: 'gm' });
            if (!isHeld) return held.delete(id) ? [[id, null]] : [];
            held.add(id);
            return [[id, page]];
          },
        );
        return shared.length > 0 ? [{ ...event, pages: Object.fromEntries(shared) }] : [];
      }
      default:
        return event.type in deviceEvents ? [] : [event];
    }
  }

  return (commit) => {
    const events = commit.flatMap(share);
    positions.push((positions.at(-1) ?? 0) + Math.sign(events.length));
    return events;
  };
}
