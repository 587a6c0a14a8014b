import { tick } from 'svelte';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { bindKeys } from '../../ui/keys.svelte.ts';
import type { Panels } from '../frame/panels.svelte.ts';
import { large, roomy, wide } from '../frame/screen.ts';
import { shortcuts } from '../help/shortcuts.svelte.ts';
import { canWrite } from '../journal/readers.ts';

const CHAT_FIELD = 'textarea[aria-keyshortcuts="c"]';
export const DICE_BUTTON = 'button[aria-label="Dice tray"]';

/** Brings the chat into sight, and gives one of its controls the focus. */
export async function goToChat(panels: Panels, control = CHAT_FIELD): Promise<HTMLElement | null> {
  panels.bringUp('Log');
  await tick();
  const found = document.querySelector<HTMLElement>(control);
  found?.focus();
  return found;
}

/** C finds the chat under any other panel, and whoever types there goes on in a new layout. */
export function keepChatInReach(top: Tabletop, panels: Panels): void {
  bindKeys(() =>
    shortcuts.on && canWrite(top) ? [{ keys: ['C'], act: () => goToChat(panels) }] : [],
  );

  const layout = $derived([wide, roomy, large].map(({ current }) => current).join());
  $effect.pre(() => {
    if (layout && document.activeElement?.matches(CHAT_FIELD))
      void tick().then(() => goToChat(panels));
  });
}
