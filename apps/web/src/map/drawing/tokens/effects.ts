import { cellCentre } from '@dodeca/maps';
import type { EffectView } from '@dodeca/protocol';
import { paintArt } from '../art-cache.ts';
import { toScreen, type Camera } from '../camera.ts';
import { design, uiFont } from '../palette.ts';
import { drawAt, fill, stroke, traceSlab, type Pen } from '../pen.ts';
import type { Piece } from '../pieces.ts';

const MOST = 2;
const HEIGHT = 18;
/** Below this cell width there is room for the pictures alone. */
const ROOMY_CELL = 24;

/** "2 rounds" becomes "2r", and "5 h 20 min" becomes "5h". */
const shortTime = (left: string | null): string =>
  /^(\d+) (\w)/
    .exec(left ?? '')
    ?.slice(1)
    .join('') ?? '';

function paintEffect(pen: Pen, { art }: EffectView, text: string): void {
  pen.font = uiFont(700, 12);
  const width = HEIGHT + (text ? pen.measureText(text).width + 4 : 0);
  traceSlab(pen, [width, HEIGHT], HEIGHT);
  fill(pen, design('--warn-wash'));
  stroke(pen, design('--warn'), 1);
  pen.fillStyle = design('--warn');
  pen.textAlign = 'left';
  pen.fillText(text, HEIGHT - 1 - width / 2, 4);
  pen.translate((HEIGHT - width) / 2, 0);
  paintArt(pen, art, design('--warn'), HEIGHT - 5);
}

/** Each effect's picture and time left, at the top left of its token. */
export function paintEffects(pen: Pen, pieces: readonly Piece[], camera: Camera): void {
  for (const { creature, at } of pieces) {
    const [x, y] = toScreen(camera, cellCentre(at));
    // Bars take the top of a token, so there these keep to its left.
    const [left, up] = creature.health.bars?.length ? [0.66, 0.1] : [0.44, 0.44];
    creature.effects.slice(0, MOST).forEach((effect, index) => {
      const more = index === MOST - 1 ? creature.effects.length - MOST : 0;
      const text = `${shortTime(effect.left)}${more > 0 ? ` +${more}` : ''}`.trim();
      drawAt(pen, [x - camera.cell * left, y - camera.cell * up + index * (HEIGHT + 1)], () =>
        paintEffect(pen, effect, camera.cell < ROOMY_CELL ? '' : text),
      );
    });
  }
}
