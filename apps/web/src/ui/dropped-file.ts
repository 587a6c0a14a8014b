import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Takes a file that is dropped on the element, which the browser would otherwise open. */
export const onDroppedFile =
  (take: (file: File) => void): Attachment<HTMLElement> =>
  (element) => {
    const stops = [
      on(element, 'dragover', (event) => {
        if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
      }),
      on(element, 'drop', (event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        take(file);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  };
