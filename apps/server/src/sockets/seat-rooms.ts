import { isSplit, type Passage, type RuleSet, type TableState } from '@dodeca/engine';
import type { Filed } from '../tables/feed.ts';
import type { Viewpoint } from '../tables/viewpoint.ts';
import { SeatStream, UpdateStream } from './streams.ts';

interface SeatRoom {
  stream: SeatStream;
  connections: number;
  /** A player's own, once the party has split. Their count then never meets the party's again. */
  updates: UpdateStream | null;
}

/** The seats that are connected to one table at this node, by their rooms. */
export class SeatRooms extends Map<string, SeatRoom> {
  enter(room: string, rules: RuleSet, viewpoint: Viewpoint, state: TableState): void {
    const isApart = viewpoint.audience === 'party' && isSplit(state.game);
    const own = this.get(room) ?? {
      stream: new SeatStream(rules, viewpoint, state),
      connections: 0,
      updates: isApart ? new UpdateStream() : null,
    };
    own.connections++;
    this.set(room, own);
  }

  leave(room: string): void {
    const own = this.get(room);
    if (own && --own.connections === 0) this.delete(room);
  }

  /**
   * If the party was split in any of these, or only some hear of one, as of an undo of what a group
   * did apart, each player goes on from its count with one of their own.
   */
  part(passages: Passage[], filed: Filed[], party: UpdateStream): void {
    const allHear = !filed.some(({ channel }) => channel.startsWith('heard:'));
    if (allHear && passages.every(({ shown }) => shown.party)) return;
    for (const own of this.values())
      if (own.stream.viewpoint.audience === 'party') own.updates ??= new UpdateStream(party.number);
  }

  get apart(): string[] {
    return [...this].flatMap(([room, { updates }]) => (updates ? room : []));
  }
}
