import type { Layout } from '@dodeca/maps';
import type { OPEN_AIR } from './open-air.ts';

let fetched = $state.raw<typeof OPEN_AIR>();

/** The code for a scene outdoors or a region, once it has come. No dungeon fetches it. */
export function landFor({ outdoors, region }: Layout): typeof OPEN_AIR | undefined {
  if (!outdoors && !region) return undefined;
  if (!fetched) void import('./open-air.ts').then(({ OPEN_AIR: code }) => (fetched = code));
  return fetched;
}
