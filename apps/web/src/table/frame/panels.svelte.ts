import type { CreatureId } from '@dodeca/protocol';
import { createContext } from 'svelte';

/** What this browser's user has open. */
export class Panels {
  /** Whose sheet is open. */
  reading = $state<CreatureId | null>(null);
  /** Those whom the GM is about to hurt or heal. */
  hurting = $state.raw<CreatureId[]>([]);
  inviting = $state(false);
  /** The name of the open tool. */
  tool = $state<string | null>(null);
  /** The id of the open handout, or the empty string for a new note. */
  handout = $state<string | null>(null);
}

export const [usePanels, providePanels] = createContext<Panels>();
