/** An attachment that scrolls no further than it takes to show its element. */
export function bringIntoView(element: HTMLElement): void {
  element.scrollIntoView({ block: 'nearest' });
}
