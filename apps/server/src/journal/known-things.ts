import { covers } from '@dodeca/maps';
import { spotIn, type TableView, thingIn } from '@dodeca/protocol';
import type { Visit } from '../replay/vantage.ts';

/**
 * Tells whether an address is of something that the reader's view has: a creature, a shop that is open
 * to them, or ground of their scene that they have explored. A replay has none.
 */
export function knownTo({ table, viewpoint, moment }: Visit): (address: string) => boolean {
  let view: TableView | undefined;
  return (address) => {
    const [thing, spot] = [thingIn(address), spotIn(address)];
    if (moment !== undefined || !(thing ?? spot)) return false;
    const { creatures, scene, world } = (view ??= table.broadcaster.view(viewpoint));
    if (thing?.kind === 'creature') return Object.hasOwn(creatures, thing.id);
    if (thing) return table.rules.opensTo?.(world, thing) ?? false;
    if (!spot || scene?.id !== spot.scene || scene.held) return false;
    return scene.fog === 'none' || covers(scene.explored, spot.at);
  };
}
