/**
 * Ignores the second half of a double click. The server refuses a repeat of the same step, but on
 * a fast link the next step is on screen before the second click lands.
 */
export const singleClick =
  (act: () => unknown) =>
  (event: MouseEvent): void => {
    if (event.detail !== 2) act();
  };
