import {
  type Door,
  type Light,
  type Note,
  type Point,
  type Prop,
  type PropKind,
  type Segment,
  TORCHLIGHT,
} from '@dodeca/maps';

// Shorthand for drawing an adventure's maps.

export const several = (kind: PropKind, ...places: Point[]): Prop[] =>
  places.map((at) => ({ kind, at }));

export const firelight = (at: Point): Light => ({ at, radius: 4, color: TORCHLIGHT, flame: true });

export const door = (line: Segment, kind: Door['kind'] = 'door'): Door => ({
  line,
  kind,
  open: false,
});

export const note = (at: Point, ...paragraphs: string[]): Note => ({
  at,
  text: paragraphs.join('\n\n'),
});
