import { barriersOf, cellCentre, type Layout, type Point, straightDistance } from '@dodeca/maps';
import { sameJson, type TableView } from '@dodeca/protocol';
import { untrack } from 'svelte';
import type { Tabletop } from '../session/tabletop.svelte.ts';
import { type Passage, storyOf } from './story.ts';

/** In cells. */
const NEAR = 4;

function passageAt(layout: Layout, story: Passage[], cell: Point): Passage | undefined {
  const here = cellCentre(cell);
  return story
    .filter(
      ({ at }) => straightDistance(here, at) <= NEAR && !barriersOf(layout).stop('room', here, at),
    )
    .sort((a, b) => straightDistance(here, a.at) - straightDistance(here, b.at))[0];
}

/** Turns to the passage of the room that a hero walks into. The story steps aside for a fight, and comes back after it. */
export function followParty(top: Tabletop): void {
  let before: TableView | undefined;

  function follow(table: TableView): void {
    const { scene, tokens, fight } = table;
    const story = storyOf(scene);
    const isNew = before?.scene?.id !== scene?.id;
    const [reached] = top.heroes.flatMap(({ id }) => {
      const at = tokens[id];
      const moved = at && (isNew || !sameJson(at, before?.tokens[id]));
      return (moved && scene && passageAt(scene.layout, story, at)) || [];
    });
    const passage = (reached ?? (isNew ? story[0] : undefined))?.id ?? top.story.passage;
    const turned = passage !== top.story.passage || !fight !== !before?.fight;
    if (turned) top.story = { passage, open: !fight };
    before = table;
  }

  $effect(() => {
    const { table } = top;
    untrack(() => follow(table));
  });
}
