// Every shortcut is bound here, and so works on any keyboard layout.
import { type HotkeyChord, matchesKeyboardEvent } from '@tanstack/hotkeys';
import { on } from 'svelte/events';

/** These have their own use for the keys. */
export const TYPING = 'input, textarea, select, [contenteditable], [role="dialog"], [role="menu"]';

/** `act` gives false if the key means nothing at present, and is left to the browser. */
export interface Binding {
  keys: HotkeyChord[];
  act(event: KeyboardEvent): unknown;
}

/** Either modifier, on any system. */
export const withCtrl = (key: 'C' | 'K' | 'V' | 'Z' | 'Shift+Z'): HotkeyChord[] => [
  `Control+${key}`,
  key === 'Shift+Z' ? 'Shift+Meta+Z' : `Meta+${key}`,
];

/** For as long as the calling component lives, while the focus is in nothing that is `claimed`. */
export function bindKeys(bindings: () => Binding[], claimed = TYPING): void {
  $effect(() =>
    on(window, 'keydown', (event) => {
      const { target, defaultPrevented } = event;
      if (defaultPrevented || (target instanceof Element && target.closest(claimed))) return;
      const matching = bindings().filter(({ keys }) =>
        keys.some((key) => matchesKeyboardEvent(event, key)),
      );
      // What a key says goes before where it lies: on a French keyboard, "-" is the 6.
      const binding = matching.find(({ keys }) => keys.some((key) => key === event.key));
      const chosen = binding ?? matching[0];
      if (chosen && chosen.act(event) !== false) event.preventDefault();
    }),
  );
}

/** Keys that pick an input method's characters, Enter and Escape too, reach no handler at all. */
export function ignoreComposingKeys(): void {
  on(
    window,
    'keydown',
    (event) => {
      // Safari ends the composition before it reports the last key, which only this code gives away.
      // eslint-disable-next-line @typescript-eslint/no-deprecated
      if (event.isComposing || event.keyCode === 229) event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
