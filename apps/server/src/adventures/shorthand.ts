import { type Brushstroke, type Door, type Note, type Point, type Segment } from '@dodeca/maps';

// Shorthand for drawing an adventure's maps.

export const door = (line: Segment, kind: Door['kind'] = 'door'): Door => ({
  line,
  kind,
  open: false,
});

export const stroke = (width: number, ...points: Point[]): Brushstroke => ({
  kind: 'stroke',
  points,
  width,
});

export const page = (
  folder: string,
  title: string,
  ...paragraphs: string[]
): { folder: string; title: string; text: string } => ({
  folder,
  title,
  text: paragraphs.join('\n\n'),
});

export const note = (at: Point, ...paragraphs: string[]): Note => ({
  at,
  text: paragraphs.join('\n\n'),
});
