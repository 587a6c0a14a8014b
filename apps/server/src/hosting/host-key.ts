import type { Chance } from '@dodeca/engine';
import type { Store } from '@dodeca/store';

const SETTING = 'host-key';

/** Made once and kept, so that the host's browser stays the host's across restarts. */
export async function hostKeyOf(store: Store, chance: Chance): Promise<string> {
  const kept = await store.setting(SETTING);
  if (kept !== null) return kept;
  const key = chance.secret();
  await store.saveSetting(SETTING, key);
  return key;
}
