// Making exits and changing them. They come and go in pairs.
import { isFloor, type Point, snapped, standsOn } from '@dodeca/maps';
import { type CommandOf, type Exit, LIMITS, sameJson } from '@dodeca/protocol';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { sceneNamed } from '../scenes/scene-named.ts';
import { sceneOf } from '../scenes/scene.ts';
import { exitEvents } from './events.ts';

const exitsIn = (tx: Transaction, scene: string): [string, Exit][] =>
  Object.entries(sceneOf(tx.game, scene).exits ?? {});

const exitNamed = (tx: Transaction, scene: string, id: string): Exit =>
  sceneNamed(tx, scene).exits?.[id] ?? refuse('That exit is no longer on the map.', 'stale');

function placeFor(tx: Transaction, scene: string, id: string, wanted: Point): Point {
  const { layout } = sceneNamed(tx, scene);
  const at = snapped(layout.grid, wanted);
  if (!isFloor(layout, at)) refuse('An exit needs floor to stand on.');
  if (exitsIn(tx, scene).some(([other, exit]) => other !== id && standsOn(exit.at, at, 1)))
    refuse('There is an exit there already.');
  return at;
}

export function linkExits(tx: Transaction, { kind, ends }: CommandOf<'link-exits'>): void {
  const [one, other] = [
    { ...ends[0], id: tx.env.id() },
    { ...ends[1], id: tx.env.id() },
  ];
  tx.label('An exit is added');
  for (const { scene, id, at: wanted } of [one, other]) {
    const [at, far] = [placeFor(tx, scene, id, wanted), id === one.id ? other : one];
    if (exitsIn(tx, scene).length >= LIMITS.exitsInScene)
      refuse(`A scene has room for ${LIMITS.exitsInScene} exits.`);
    const exit: Exit = { at, kind, way: 'open', to: { scene: far.scene, exit: far.id } };
    tx.emit(exitEvents, { type: 'exit-set', scene, id, exit });
  }
}

export function setExit(tx: Transaction, command: CommandOf<'set-exit'>): void {
  const { scene, exit: id } = command;
  const was = exitNamed(tx, scene, id);
  const { name = was.name, kind = was.kind, way = was.way } = command;
  const at = command.at ? placeFor(tx, scene, id, command.at) : was.at;
  tx.label(`An exit is ${command.at ? 'moved' : 'changed'}`);
  const exit: Exit = { at, kind, way, to: was.to, ...(name && { name }) };
  tx.emit(exitEvents, { type: 'exit-set', scene, id, exit });
}

function unlink(tx: Transaction, { scene, exit: id }: Exit['to']): void {
  if (tx.game.scenes[scene]?.exits?.[id])
    tx.emit(exitEvents, { type: 'exit-set', scene, id, exit: null });
}

export function removeExit(tx: Transaction, { scene, exit }: CommandOf<'remove-exit'>): void {
  const { to } = exitNamed(tx, scene, exit);
  tx.label('An exit is deleted');
  for (const end of [{ scene, exit }, to]) unlink(tx, end);
}

/** For a scene that is about to be deleted. */
export function removeExitsTo(tx: Transaction, scene: string): void {
  for (const [, { to }] of exitsIn(tx, scene)) unlink(tx, to);
}

/** For a scene that has been resized or refitted. */
export function carryExits(tx: Transaction, scene: string, carry: (at: Point) => Point): void {
  for (const [id, exit] of exitsIn(tx, scene)) {
    const at = carry(exit.at);
    if (!sameJson(at, exit.at))
      tx.emit(exitEvents, { type: 'exit-set', scene, id, exit: { ...exit, at } });
  }
}
