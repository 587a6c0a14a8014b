import type { Box, Light } from '@dodeca/maps';
import { faint, MATERIAL } from '../palette.ts';
import { blankSheet, glow, type Pen } from '../pen.ts';

/** Shade is soft, so it is drawn this coarsely, in pixels to a cell, and then stretched. */
const GRAIN = 12;
const GLOOM = 0.36;

/** Gloom away from the lights, and a shadow along the foot of the walls. */
export function paintShade(pen: Pen, floor: Path2D, lights: readonly Light[], area: Box): void {
  // Whole cells, and one to spare, give neighbouring tiles the very same pixels.
  const [left, top] = [Math.floor(area.left) - 1, Math.floor(area.top) - 1];
  const [width, height] = [Math.ceil(area.right) + 1 - left, Math.ceil(area.bottom) + 1 - top];
  const toCutFrom = (color: string): Pen => {
    const sheet = blankSheet(width * GRAIN, height * GRAIN);
    sheet.setTransform(GRAIN, 0, 0, GRAIN, -left * GRAIN, -top * GRAIN);
    sheet.fillStyle = color;
    sheet.fillRect(left, top, width, height);
    sheet.globalCompositeOperation = 'destination-out';
    sheet.fillStyle = 'black';
    return sheet;
  };

  const rock = toCutFrom(faint(MATERIAL.shadow, 0.7));
  rock.fill(floor);

  const shade = toCutFrom(faint(MATERIAL.gloom, GLOOM));
  for (const { at, radius } of lights) {
    glow(shade, at, radius, [0, 'black'], [0.5, '#000000c0'], [1, 'transparent']);
  }
  shade.globalCompositeOperation = 'source-over';
  shade.shadowColor = MATERIAL.shadow;
  shade.shadowBlur = GRAIN * 0.45;
  shade.drawImage(rock.canvas, left, top, width, height);

  pen.drawImage(shade.canvas, left, top, width, height);
}

export function paintFirelight(pen: Pen, lights: readonly Light[], strength = 1): void {
  for (const { at, radius, color, flame } of lights) {
    if (!flame) continue;
    glow(
      pen,
      at,
      radius * 0.5,
      [0, faint(MATERIAL.glare, 0.95 * strength)],
      [0.28, faint(color, 0.55 * strength)],
      [1, faint(color, 0)],
    );
  }
}
