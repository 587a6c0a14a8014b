/** An attachment that scrolls no further than it takes to show its element. */
export function bringIntoView(element: HTMLElement): void {
  element.scrollIntoView({ block: 'nearest' });
}

/** The same, for an element that fills or grows after it appears. */
export function keepInView(element: HTMLElement): () => void {
  const observer = new ResizeObserver(() => bringIntoView(element));
  observer.observe(element);
  return () => observer.disconnect();
}
