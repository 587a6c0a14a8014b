// Laying a picture on a scene, and fitting the grid to it.

import {
  type Box,
  carriedFixtures,
  carriedGround,
  carriedMask,
  carriedRing,
  type Chunked,
  chunksOf,
  hasWalls,
  MAP_LIMITS,
  type Picture,
  type Refit,
  sameCell,
  sizeFor,
  tokenCarrier,
} from '@dodeca/maps';
import type { CommandOf, GroupId } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { gameOf } from '../../kernel/focus.ts';
import { groupIds } from '../../kernel/groups.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Scene } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { carryExits } from '../exits/linking.ts';
import { carryTriggers } from '../triggers/carrying.ts';
import { sceneEvents } from './events.ts';
import { resizeScene } from './resize.ts';
import { sceneNamed } from './scene-named.ts';
import { sceneOf } from './scene.ts';

/** Whether players would get art that no wall hides from them and that the GM never revealed. */
const liesOpen = ({ fog, explored, layout }: Scene): boolean =>
  fog === 'none' || chunksOf(explored).length > 0 || (fog === 'sight' && !hasWalls(layout));

export function holdIfOpen(tx: Transaction, scene: string): void {
  const { rules, state } = tx;
  const isOpenTo = (group: GroupId): boolean =>
    liesOpen(sceneOf(gameOf(rules, state.game, group), scene));
  if (sceneOf(tx.game, scene).layout.picture && groupIds(state.game).some(isOpenTo))
    tx.emit(sceneEvents, { type: 'scene-set', scene, to: { showing: 'held' } });
}

/** All else stays where it is, so other art now lies under whatever is explored. */
export function layPicture(tx: Transaction, scene: string, picture: Picture): void {
  tx.emit(sceneEvents, { type: 'layout-set', scene, to: { picture } });
  resizeScene(tx, scene, sizeFor(sceneOf(tx.game, scene).layout, picture.box));
  holdIfOpen(tx, scene);
}

const replacing = <Value>(old: Chunked<Value>, fresh: Chunked<Value>): Chunked<Value | null> => ({
  ...Object.fromEntries(chunksOf(old).map((chunk) => [chunk, null])),
  ...fresh,
});

function carryAll(tx: Transaction, scene: string, picture: Picture, to: Box): void {
  const { layout, tokens, left } = sceneOf(tx.game, scene);
  const refit: Refit = { from: picture.box, to };
  const size = sizeFor(layout, to, refit);
  const ground = replacing(layout.ground, carriedGround(refit, layout, size));
  tx.emit(sceneEvents, {
    type: 'layout-set',
    scene,
    to: { ...size, picture: { ...picture, box: to } },
  });
  tx.emit(sceneEvents, {
    type: 'map-edited',
    scene,
    edit: { ...carriedFixtures(refit, layout), ground },
  });
  tx.eachGroup(() => {
    const { explored } = sceneOf(tx.game, scene);
    const chunks = replacing(explored, carriedMask(refit, explored, size));
    tx.emit(sceneEvents, { type: 'explored', scene, chunks });
  });

  const fitted = sceneOf(tx.game, scene).layout;
  const [flag, token] = [tokenCarrier(refit, fitted), tokenCarrier(refit, fitted)];
  const carried = (places: Scene['tokens']): Scene['tokens'] =>
    Object.fromEntries(
      Object.entries(places).map(([id, at]) => [id, token(at, tx.known.creatures[id]?.size)]),
    );
  const starts = { party: flag(layout.starts.party), foes: flag(layout.starts.foes) };
  tx.emit(sceneEvents, { type: 'layout-set', scene, to: { starts } });
  tx.emit(sceneEvents, { type: 'scene-set', scene, to: { left: carried(left) } });
  carryExits(tx, scene, tokenCarrier(refit, fitted));
  carryTriggers(tx, scene, (outline) => carriedRing(refit, outline));

  // Stepping round a hidden token would show where it stands, so those come last.
  const isHidden = (id: string): number => Number(tx.known.creatures[id]?.hidden ?? false);
  const inOrder = Object.entries(tokens).sort(([a], [b]) => isHidden(a) - isHidden(b));
  for (const [creature, at] of inOrder) {
    const place = token(at, tx.known.creatures[creature]?.size);
    if (!sameCell(at, place)) tx.emit(sceneEvents, { type: 'moved', creature, to: place });
  }
}

function fitPicture(tx: Transaction, { scene, box, alone }: CommandOf<'fit-picture'>): void {
  const picture = sceneNamed(tx, scene).layout.picture ?? refuse('That scene has no picture.');
  if (Math.max(box.right, box.bottom) > MAP_LIMITS.side)
    refuse(`A scene can be ${MAP_LIMITS.side} cells a side.`);
  if (box.right <= box.left || box.bottom <= box.top) refuse('That leaves the picture no room.');
  tx.label('The grid is fitted');
  if (alone) layPicture(tx, scene, { ...picture, box });
  else carryAll(tx, scene, picture, box);
}

export const pictureFeature = {
  commands: {
    'fit-picture': gmOnly(fitPicture),
  },
} satisfies Feature;
