/**
 * Brings a keyboard to a panel that wants an answer, unless it is at work somewhere else. The focus is
 * on the body when the control that had it has gone.
 */
export function takeFocus(panel: HTMLElement): void {
  if (document.activeElement === document.body) panel.focus({ preventScroll: true });
}
