import type { Point } from '@dodeca/maps';
import type { CreatureView } from '@dodeca/protocol';
import type { Piece } from './pieces.ts';

/** An unhurt foe as a player sees it, whose id is its name. */
export function piece(
  name: string,
  at: Point,
  marks: Partial<Piece> = {},
  creature: Partial<CreatureView> = {},
): Piece {
  return {
    creature: {
      id: name,
      name,
      art: 'rat',
      side: 'foes',
      color: 0,
      kind: 'rat',
      footing: 'standing',
      health: { word: 'Unhurt', share: 1, points: null },
      effects: [],
      hidden: false,
      concealed: false,
      size: 1,
      face: null,
      trueName: null,
      follows: null,
      owner: null,
      lentTo: null,
      sheet: null,
      ...creature,
    },
    at,
    movable: false,
    selected: false,
    acting: false,
    targeted: false,
    dragged: false,
    ...marks,
  };
}
