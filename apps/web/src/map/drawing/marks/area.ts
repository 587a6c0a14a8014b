import { type LaidArea, lengthInWords, type Measures, outlineOf } from '@dodeca/maps';
import type { Mark } from './marks.ts';

/** With a name, it is somebody else's. */
export function areaMark(measures: Measures, area: LaidArea, name?: string): Mark {
  const outline = outlineOf(area, measures);
  // It is closed at its top, where the caption then covers nothing in it.
  const heights = outline.map(([, y]) => y);
  const top = heights.indexOf(Math.min(...heights));
  return {
    form: 'path',
    points: [...outline.slice(top), ...outline.slice(0, top + 1)],
    ink: name ? 'teal' : 'gold',
    wash: true,
    ...(name && { caption: `${name}: ${area.shape} of ${lengthInWords(measures, area.size)}` }),
  };
}
