import { cellCentre, type Point, straightDistance } from '@dodeca/maps';
import { sameJson, type SceneView, type TableView } from '@dodeca/protocol';
import { untrack } from 'svelte';
import type { Selection } from '../../map/selection.svelte.ts';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Bookmark } from './bookmark.svelte.ts';
import { isIn, type Passage, ROOM, storyOf } from './story.ts';

/** In cells. */
const NEAR = 4;

const passageAt = (scene: SceneView, cell: Point | undefined, reach: number): Passage[] =>
  cell
    ? storyOf(scene)
        .filter((passage) => isIn(scene.layout, passage, cell, reach))
        .sort(
          (a, b) =>
            straightDistance(cellCentre(cell), a.at) - straightDistance(cellCentre(cell), b.at),
        )
    : [];

/** That of the room where strangers have just been seen, or else of the one that a hero has walked into. */
function passageReached(
  { table: { scene, tokens, group }, heroes, strangers }: Tabletop,
  before: TableView | undefined,
): Passage | undefined {
  if (!scene) return undefined;
  const isNew = before?.scene?.id !== scene.id || before.group !== group;
  return [
    ...strangers
      .filter(
        ({ id, hidden, footing }) =>
          !hidden && footing === 'standing' && before?.creatures[id]?.hidden,
      )
      .flatMap(({ id }) => passageAt(scene, tokens[id], ROOM)),
    ...heroes
      .filter(({ id }) => isNew || !sameJson(tokens[id], before.tokens[id]))
      .flatMap(({ id }) => passageAt(scene, tokens[id], NEAR)),
    ...(isNew ? storyOf(scene) : []),
  ][0];
}

function hasAmbush({ table: { scene, tokens }, foes }: Tabletop, passage: string | null): boolean {
  const note = scene?.notes[passage ?? ''];
  const pointed = Object.entries(note?.meanings ?? {}).flatMap(([link, meaning]) =>
    link.endsWith('(reveal)') && 'monsters' in meaning ? meaning.monsters : [],
  );
  return (
    note?.reveals === true &&
    foes.some(
      ({ id, concealed }) =>
        concealed &&
        (pointed.includes(id) ||
          (scene && tokens[id] && isIn(scene.layout, note, tokens[id], ROOM))),
    )
  );
}

/** Turns the pages as the party goes. The story steps aside for a fight, and comes back for an ambush and at the end. */
export function followParty(top: Tabletop, bookmark: Bookmark, selection: Selection): void {
  let before: TableView | undefined;

  function follow({ fight }: TableView): void {
    const passage = passageReached(top, before)?.id ?? bookmark.passage;
    const turned = passage !== bookmark.passage;
    // Or a roll that is meant for all would go to whoever was picked in the last room.
    if (turned && !fight && before) selection.clear();
    if (turned || !fight !== !before?.fight) bookmark.turnTo(passage, !fight);
    else if (fight?.round === 2 && before?.fight?.round === 1 && hasAmbush(top, bookmark.passage))
      bookmark.turnTo(passage);
  }

  $effect(() => {
    const { table } = top;
    untrack(() => follow(table));
    before = table;
  });
}
