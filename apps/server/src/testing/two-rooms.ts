import { rectangle, type DoorKind } from '@dodeca/maps';
import type { Command } from '@dodeca/protocol';

/** The west room spans 2 to 8 across, a corridor 8 to 12, and the east room 12 to 18. */
const DOORWAY = [8, 5, 8, 6] as const;

export const twoRooms = (scene: string, kind: DoorKind | null = 'door'): Command[] => [
  {
    type: 'paint',
    scene,
    paint: 'floor',
    shapes: [rectangle([2, 2], [8, 9]), rectangle([8, 5], [12, 6]), rectangle([12, 2], [18, 9])],
  },
  {
    type: 'put',
    scene,
    fixture: kind
      ? { kind: 'doors', value: { line: DOORWAY, kind, open: false } }
      : { kind: 'walls', value: DOORWAY },
  },
  {
    type: 'put',
    scene,
    fixture: { kind: 'notes', value: { at: [4, 4], text: 'A loose flagstone' } },
  },
  { type: 'put', scene, fixture: { kind: 'props', value: { kind: 'chest', at: [16.5, 5.5] } } },
  { type: 'place', monster: 'goblin', count: 1, at: [14, 5] },
  { type: 'bring-party', scene, at: [6, 5] },
];

export const NEW_SCENE: Command = {
  type: 'new-scene',
  name: 'Crypt',
  size: { width: 24, height: 12 },
};
