import {
  carved,
  type Door,
  type DoorKind,
  doorwaysOf,
  isBesideDoor,
  type Layout,
  passageBehind,
  stopsSight,
  takeUp,
} from '@dodeca/maps';
import { anySeat, type Feature } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { runs } from '../../table/seats/control.ts';
import { isExplored, partySight, placesBeside } from '../fog/vision.ts';
import { springDoor } from '../triggers/springing.ts';
import { gone, sceneEvents } from './events.ts';
import { sceneNamed } from './scene-named.ts';
import { sceneOf } from './scene.ts';

const STUCK: Partial<Record<DoorKind, string>> = {
  locked: 'The door is locked.',
  barred: 'The door is barred.',
  window: 'The window does not open, unless the GM opens it.',
  portcullis: 'The portcullis does not move, unless the GM moves it.',
};

// A secret door gets the same words as one that never was.
const NO_DOOR = 'There is no such door.';

function isWithinReach(tx: Transaction, { line }: Door): boolean {
  const { layout, tokens } = sceneOf(tx.game);
  return Object.values(tx.game.creatures).some((creature) => {
    const at = runs(senderOf(tx), creature) && tokens[creature.id];
    return (
      at &&
      !creature.bystander &&
      tx.rules.footing(creature.sheet) === 'standing' &&
      isBesideDoor(layout, line, at, creature.size)
    );
  });
}

function checkPlayer(tx: Transaction, door: Door): void {
  const { rules, game, state } = tx;
  const scene = sceneOf(game);
  const places = placesBeside(door.line);
  if (door.kind === 'secret' || !places.some((at) => isExplored(scene, at))) refuse(NO_DOOR);
  if (scene.fog === 'sight' && !places.some((at) => partySight(rules, game).covers(at)))
    refuse('Nobody in the party can see that door from here.');
  // Before the lock, which nobody can try from afar.
  if (!state.room.farDoors && !isWithinReach(tx, door))
    refuse('Nobody of yours stands beside that door. Walk up to it first.');
  const stuck = STUCK[door.kind];
  if (stuck) refuse(stuck);
}

/** The stored doors that go when this one does. */
export const withTwins = (layout: Layout, id: string): string[] => [
  id,
  ...(doorwaysOf(layout).twins.get(id) ?? []),
];

/** It takes the place of the doors on its spot, and leads through thin rock once it is no secret. */
export function hangDoor(tx: Transaction, scene: string, id: string, door: Door): void {
  const { layout } = sceneOf(tx.game, scene);
  const old = doorwaysOf(layout).doors;
  const displaced =
    id in old
      ? [id]
      : Object.entries(old).flatMap(([other, { line }]) =>
          takeUp([door.line], line) ? other : [],
        );
  const passage = door.kind === 'secret' ? null : passageBehind(layout, door.line);
  tx.emit(sceneEvents, {
    type: 'map-edited',
    scene,
    edit: {
      doors: { ...gone(displaced.flatMap((each) => withTwins(layout, each))), [id]: door },
      ...(passage && { ground: carved(layout, 'floor', [passage]) }),
    },
  });
}

export const doorFeature = {
  commands: {
    'swing-door': anySeat((tx, { scene, door: id, open, lift }) => {
      const door = doorwaysOf(sceneNamed(tx, scene).layout).doors[id] ?? refuse(NO_DOOR);
      if (tx.sender?.role === 'player') checkPlayer(tx, door);
      // Once it has been opened it is neither locked nor secret.
      const kind = open && stopsSight({ ...door, open: false }) ? 'door' : door.kind;
      hangDoor(tx, scene, id, { ...door, kind, open });
      const isLifted = lift && tx.sender?.role !== 'player';
      if (open && !door.open && !isLifted) springDoor(tx, sceneNamed(tx, scene), id);
      tx.label(`A door is ${open ? 'opened' : 'shut'}`);
    }),
  },
} satisfies Feature;
