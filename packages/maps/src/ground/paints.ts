/** Outdoors, floor is a room's paving, and rock clears the ground back to grass. */
const DUNGEON_PAINTS = ['floor', 'rock', 'water', 'dry'] as const;

export const PAINTS = [...DUNGEON_PAINTS, 'grass', 'road', 'trees', 'hills', 'house'] as const;

export type DungeonPaint = (typeof DUNGEON_PAINTS)[number];

export type Paint = (typeof PAINTS)[number];

export const isDungeonPaint = (paint: Paint): paint is DungeonPaint =>
  DUNGEON_PAINTS.some((each) => each === paint);
