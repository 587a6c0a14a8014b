import { type Door, type Note, type Point, type Segment } from '@dodeca/maps';

// Shorthand for drawing an adventure's maps.

export const door = (line: Segment, kind: Door['kind'] = 'door'): Door => ({
  line,
  kind,
  open: false,
});

export const note = (at: Point, ...paragraphs: string[]): Note => ({
  at,
  text: paragraphs.join('\n\n'),
});
