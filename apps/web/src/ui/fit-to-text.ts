import type { Attachment } from 'svelte/attachments';

/** Does the work of `field-sizing: content` on a textarea, where the browser lacks it. */
export const fitToText =
  (text: () => string): Attachment<HTMLElement> =>
  (field) => {
    if (CSS.supports('field-sizing', 'content')) return;
    // Reading it has this run again whenever it changes.
    text();
    queueMicrotask(() => {
      field.style.height = '';
      field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
    });
  };
