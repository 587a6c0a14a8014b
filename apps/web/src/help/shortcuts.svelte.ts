import { preference, rememberPreference } from '../arrival/memory.ts';
import type { Tabletop } from '../session/tabletop.svelte.ts';

const TYPING = 'input, textarea, select, [role="dialog"], [role="menu"]';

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

  /** A control names its own key in `aria-keyshortcuts`, which also tells screen readers of it. */
  press(event: KeyboardEvent, top: Tabletop): void {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    if (!this.#on || ctrlKey || metaKey || altKey || repeat || event.defaultPrevented) return;
    if (target instanceof Element && target.closest(TYPING)) return;
    const control = [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find(
      (each) =>
        each.getAttribute('aria-keyshortcuts') === key.toLowerCase() && !each.closest('[inert]'),
    );
    if (key === '?') top.tool = 'Help';
    else if (control instanceof HTMLButtonElement) control.click();
    else if (control) control.focus();
    else return;
    event.preventDefault();
  }
}

export const shortcuts = new Shortcuts();
