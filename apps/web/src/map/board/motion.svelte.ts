import type { Point } from '@dodeca/maps';
import { blowsOf, type CreatureId, type CreatureView, type News } from '@dodeca/protocol';
import { prefersReducedMotion } from 'svelte/motion';
import { SvelteMap } from 'svelte/reactivity';
import { isOfView, type Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Blow } from '../drawing/pieces.ts';

const DICE_MS = 450;
const BLOW_MS = 2600;
/** A drag whose owner has dropped off the network never says that it is over. */
const DRAG_MS = 4000;

/** What the board shows ahead of, or behind, the server's word. */
export class Motion {
  /** This seat's moves, until they are confirmed or refused. */
  readonly moves = new SvelteMap<CreatureId, Point>();
  /** Other people's drags. */
  readonly drags = new SvelteMap<CreatureId, Point>();
  /** A creature as it was, while the dice that hurt it are still landing. */
  readonly held = new SvelteMap<CreatureId, CreatureView>();
  blows = $state.raw<Blow[]>([]);

  readonly #top: Tabletop;
  /** The tokens that the others have been told are in this seat's hand. */
  #lifted: CreatureId[] = [];

  constructor(top: Tabletop) {
    this.#top = top;
    $effect(() =>
      top.session.watch({
        drag: ({ creature, at }) => {
          if (at) showFor(this.drags, creature, at, DRAG_MS);
          else this.drags.delete(creature);
        },
        news: (news, before) => this.#land(news, before.table?.creatures ?? {}),
      }),
    );
  }

  async move(moves: { creature: CreatureId; to: Point }[], lift?: true): Promise<void> {
    const ahead = moves.some(({ creature }) => this.moves.has(creature)) || undefined;
    for (const { creature, to } of moves) this.moves.set(creature, to);
    const [first, second] = moves;
    await this.#top.send(
      first && !second
        ? { type: 'move', ...first, lift, ahead }
        : { type: 'move-group', moves, lift, ahead },
    );
    for (const { creature, to } of moves) {
      if (this.moves.get(creature) !== to) continue;
      this.moves.delete(creature);
      // Only now, so that others never see the token jump back before it arrives.
      this.#report(creature, null);
    }
  }

  drag(creature: CreatureId, at: Point | null): void {
    queueMicrotask(() => {
      if (at || !this.moves.has(creature)) this.#report(creature, at);
    });
  }

  /** A message for each token of a group that is walked by key would soon meet the seat's limit. */
  #report(creature: CreatureId, at: Point | null): void {
    const others = this.#lifted.filter((each) => each !== creature);
    if (at || others.length < this.#lifted.length)
      this.#top.session.client.drag?.({ creature, at });
    this.#lifted = at ? [...others, creature] : others;
  }

  #land({ feed = [] }: News, before: Record<CreatureId, CreatureView>): void {
    const blows = feed
      .filter((entry) => isOfView(entry, this.#top.table))
      .flatMap((entry) =>
        blowsOf(entry).map((blow) => ({ ...blow, id: `${entry.id} ${blow.creature}` })),
      );
    if (blows.length === 0) return;
    const wait = feed.some(({ card }) => card) && !prefersReducedMotion.current ? DICE_MS : 0;
    for (const { creature: id } of blows) {
      if (before[id]) showFor(this.held, id, before[id], wait);
    }
    setTimeout(() => (this.blows = blows), wait);
    setTimeout(() => this.blows === blows && (this.blows = []), wait + BLOW_MS);
  }
}

export function showFor<Value>(
  map: Map<string, Value>,
  key: string,
  value: Value,
  ms: number,
): void {
  map.set(key, value);
  setTimeout(() => map.get(key) === value && map.delete(key), ms);
}
