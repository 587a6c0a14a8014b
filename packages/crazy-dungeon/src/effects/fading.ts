import { type Lasting, listed, MINUTE, REST, setEffect } from '@dodeca/adventuring/public';
import type { DungeonPlay } from '../play.ts';
import type { Effect } from './effect.ts';

/** How long those last that the game gives no span, if nothing else ends them. */
const FADES_AFTER = { boost: 10 * MINUTE, unaware: 10 * MINUTE, illusion: REST };

const fades = (kind: Effect['kind']): kind is keyof typeof FADES_AFTER => kind in FADES_AFTER;

export const fadingFromNow = (play: DungeonPlay, kind: keyof typeof FADES_AFTER): Lasting => ({
  until: play.game.world.clock + FADES_AFTER[kind],
});

/** One that was given no end, by the GM or in an older save, counts from when time is first passed. */
export function startFading(play: DungeonPlay): void {
  for (const { id: creature, sheet } of Object.values(play.game.creatures)) {
    for (const [id, endless] of listed(sheet.effects)) {
      if (endless.until !== null || !fades(endless.kind)) continue;
      const effect = { ...endless, ...fadingFromNow(play, endless.kind) };
      setEffect(play, creature, id, effect);
    }
  }
}
