import type { Point } from '@dodeca/maps';
import type { CreatureView } from '@dodeca/protocol';
import type { Piece } from './pieces.ts';

export const stillPiece = (creature: CreatureView, at: Point): Piece => ({
  creature,
  at,
  movable: false,
  selected: false,
  acting: false,
  targeted: false,
  dragged: false,
});

/** An unhurt foe, as a player sees it. */
export const extra = (id: string): CreatureView => ({
  id,
  name: id,
  art: 'rat',
  side: 'foes',
  color: 0,
  kind: 'rat',
  footing: 'standing',
  health: { word: 'unhurt', share: 1, points: null },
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
});
