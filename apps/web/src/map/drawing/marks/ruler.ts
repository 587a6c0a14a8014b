import {
  cellsBetween,
  lengthInWords,
  type Measures,
  straightDistance,
  type Point,
} from '@dodeca/maps';
import type { Mark } from './marks.ts';

export function rulerMark(measures: Measures, ends: readonly [Point, Point], name?: string): Mark {
  const cells =
    measures.grid === 'none' ? straightDistance(...ends) : cellsBetween(measures, ...ends);
  return {
    form: 'line',
    points: [...ends],
    ink: name ? 'teal' : 'gold',
    caption: (name ? `${name}: ` : '') + lengthInWords(measures, cells),
  };
}
