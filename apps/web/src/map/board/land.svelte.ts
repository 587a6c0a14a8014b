import type { Layout } from '@dodeca/maps';
import type * as OpenAir from './open-air.ts';

let fetched = $state.raw<typeof OpenAir>();

/** The code for a scene outdoors or a region, once it has come. No dungeon fetches it. */
export function landFor({ outdoors, region }: Layout): typeof OpenAir | undefined {
  if (!outdoors && !region) return undefined;
  if (!fetched) void import('./open-air.ts').then((code) => (fetched = code));
  return fetched;
}
