// Moving and splitting walls and doors, and changing their kind.
import {
  boxOf,
  type Door,
  doorwaysOf,
  holds,
  leftOf,
  MAP_LIMITS,
  pointsOf,
  type Segment,
} from '@dodeca/maps';
import { type CommandOf, sameJson } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { hangDoor, withTwins } from './doors.ts';
import { gone, sceneEvents } from './events.ts';
import { sceneNamed } from './scene-named.ts';

type Change = CommandOf<'reshape-walls'>['changes'][number];

function labelOf(changes: Change[]): string {
  const [first] = changes;
  const what = first?.kind === 'doors' ? 'A door is' : 'A wall is';
  const subject = changes.length > 1 ? 'Walls and doors are' : what;
  if (changes.every(({ into }) => into.length === 0)) return `${subject} erased`;
  if (changes.some(({ into }) => into.length > 1)) return `${subject} split`;
  const isMoved = changes.some(({ line, into }) => !sameJson(line, into[0]?.line));
  return `${subject} ${isMoved ? 'moved' : 'changed'}`;
}

function reshape(tx: Transaction, { scene, changes }: CommandOf<'reshape-walls'>): void {
  const { layout } = sceneNamed(tx, scene);
  const standing = doorwaysOf(layout);
  /** What each stored wall that is touched becomes. */
  const walls = new Map<string, Segment[]>();
  const [built, hung, unhung] = [[] as Segment[], new Map<string, Door>(), [] as string[]];

  for (const { kind, id, line, into } of changes) {
    const door = kind === 'doors' ? standing.doors[id] : undefined;
    if (!sameJson(kind === 'doors' ? door?.line : standing.walls[id], line))
      refuse('That has been changed meanwhile.', 'stale');
    const whole = standing.wholes.get(id);
    if (door) unhung.push(...withTwins(layout, id));
    else if (!whole) walls.set(id, []);
    else {
      // The part behind a door stays, so that the wall still closes when the door goes.
      const rest = walls.get(whole) ?? [layout.walls[whole] ?? line];
      walls.set(
        whole,
        rest.flatMap((part) => leftOf(part, [line])),
      );
    }
    for (const [index, piece] of into.entries()) {
      if (!pointsOf(piece.line).some((point) => holds(boxOf(layout), point)))
        refuse('That place is off the map.');
      if (piece.kind === 'wall') {
        built.push(...(door ? leftOf(piece.line, Object.values(layout.walls)) : [piece.line]));
        continue;
      }
      // Story buttons know a door by its id.
      const open = door?.kind === piece.kind && door.open;
      hung.set(door && index === 0 ? id : tx.env.id(), { ...piece, kind: piece.kind, open });
    }
  }

  const added = [...built, ...[...walls.values()].flat()];
  if (Object.keys(layout.walls).length - walls.size + added.length > MAP_LIMITS.walls)
    refuse(`A scene has room for ${MAP_LIMITS.walls.toLocaleString('en')} walls.`);
  if (Object.keys(layout.doors).length - unhung.length + hung.size > MAP_LIMITS.fixtures)
    refuse(`A scene has room for ${MAP_LIMITS.fixtures.toLocaleString('en')} doors.`);
  tx.label(labelOf(changes));
  tx.emit(sceneEvents, {
    type: 'map-edited',
    scene,
    edit: {
      walls: {
        ...gone([...walls.keys()]),
        ...Object.fromEntries(added.map((line) => [tx.env.id(), line])),
      },
      doors: { ...gone(unhung), ...Object.fromEntries(hung) },
    },
  });
  // One door, put where the GM wants it, also leads through thin rock.
  const [only, ...more] = hung;
  if (only && more.length === 0) hangDoor(tx, scene, ...only);
}

export const reshapingFeature = {
  commands: { 'reshape-walls': gmOnly(reshape) },
} satisfies Feature;
