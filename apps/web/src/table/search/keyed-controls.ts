import { createSubscriber } from 'svelte/reactivity';
import type { MenuItem } from '../../ui/menu-item.ts';

function itemOf(control: HTMLButtonElement): MenuItem[] {
  const keys =
    control.getAttribute('aria-keyshortcuts')?.replace(/^.$/, (key) => key.toUpperCase()) ?? '';
  const label = (control.getAttribute('aria-label') ?? control.innerText).replace(/\s+/g, ' ');
  // Digits only pick from a list.
  return /\d/.test(keys) ? [] : [{ label: label.trim(), keys, choose: () => control.click() }];
}

/** The function gives the buttons on screen that name a key of their own, and follows their words. */
export function useKeyedControls(): () => MenuItem[] {
  const screen = document.querySelector('main') ?? document.body;
  const follow = createSubscriber((update) => {
    const observer = new MutationObserver(update);
    observer.observe(screen, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['aria-label', 'disabled', 'inert'],
    });
    return () => observer.disconnect();
  });

  return () => {
    follow();
    const keyed = 'button[aria-keyshortcuts]:enabled:not([inert] *)';
    return [...screen.querySelectorAll<HTMLButtonElement>(keyed)].flatMap(itemOf);
  };
}
