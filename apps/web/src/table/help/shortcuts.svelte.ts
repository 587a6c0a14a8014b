import type { HotkeyChord } from '@tanstack/hotkeys';
import { preference, rememberPreference } from '../../shell/preferences.ts';
import { type Binding, bindKeys } from '../../ui/keys.svelte.ts';
import type { Panels } from '../frame/panels.svelte.ts';

/** Keys of one letter get in the way of speech input, so they can be turned off. */
class Shortcuts {
  #on = $state(preference('shortcuts') !== 'off');

  get on(): boolean {
    return this.#on;
  }

  set on(on: boolean) {
    this.#on = on;
    rememberPreference('shortcuts', on ? 'on' : 'off');
  }
}

export const shortcuts = new Shortcuts();

/** A control names its own key in `aria-keyshortcuts`, which also tells screen readers of it. */
const controlKeys = (): Binding[] =>
  [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]:not([inert], [inert] *)')].map(
    (control) => ({
      keys: [control.getAttribute('aria-keyshortcuts') as HotkeyChord],
      act({ repeat }) {
        if (repeat) return;
        if (control instanceof HTMLButtonElement) control.click();
        else control.focus();
      },
    }),
  );

export function bindShortcuts(panels: Panels): void {
  const help: Binding = { keys: ['?'], act: () => (panels.tool = 'Help') };
  bindKeys(() => (shortcuts.on ? [help, ...controlKeys()] : []));
}
