// The fight that is posed in the lobby's banner.
import type { Point } from '@dodeca/maps';
import type { Arrow, Piece } from '../drawing/pieces.ts';
import { extra, stillPiece } from '../drawing/still-piece.ts';

const CAST: { id: string; art: string; color: number; at: Point }[] = [
  { id: 'fighter', art: 'ogre', color: 1, at: [17, 7] },
  { id: 'archer', art: 'woman-elf-face', color: 2, at: [15, 5] },
  { id: 'thief', art: 'goblin-head', color: 3, at: [16, 9] },
  { id: 'wizard', art: 'wizard-face', color: 4, at: [14, 8] },
  { id: 'king', art: 'crowned-skull', color: 0, at: [20, 7] },
  { id: 'guard', art: 'skull-crack', color: 0, at: [18, 5] },
  { id: 'sentry', art: 'skull-crack', color: 0, at: [18, 9] },
];

export const POSED_PIECES: Piece[] = CAST.map(({ at, ...who }) =>
  stillPiece({ ...extra(who.id), ...who, name: '', side: who.color === 0 ? 'foes' : 'party' }, at),
);

export const POSED_ARROWS: Arrow[] = [
  { from: 'fighter', to: 'king', side: 'party', planned: false },
  { from: 'archer', to: 'guard', side: 'party', planned: true },
];
