import type { Spot } from '@dodeca/protocol';
import type { MapDesk } from '../../map/board/map-desk.svelte.ts';
import type { Panels } from '../frame/panels.svelte.ts';

/** Puts the open page aside until a place on the map is chosen. Null if none is. */
export function pickSpot(desk: MapDesk, panels: Panels, hint: string): Promise<Spot | null> {
  return new Promise((take) => {
    panels.bringUp('Map');
    [desk.picking, desk.mode, panels.page] = [{ hint, take }, 'spot', null];
  });
}
