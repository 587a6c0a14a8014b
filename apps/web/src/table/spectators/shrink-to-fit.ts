import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const SMALLEST = 0.5;
const STEP = 0.05;

/** Nobody can scroll a stream, so what is too tall for its box is drawn smaller. */
export const shrinkToFit: Attachment<HTMLElement> = (box) => {
  function fit(): void {
    const content = box.firstElementChild;
    if (!(content instanceof HTMLElement)) return;
    for (let zoom = 1; zoom >= SMALLEST; zoom -= STEP) {
      content.style.zoom = String(zoom);
      if (box.scrollHeight <= box.clientHeight + 1) return;
    }
  }
  const watcher = new MutationObserver(fit);
  watcher.observe(box, { childList: true, subtree: true });
  // A picture has no height until it has loaded.
  const stop = on(box, 'load', fit, { capture: true });
  fit();
  return () => {
    watcher.disconnect();
    stop();
  };
};
