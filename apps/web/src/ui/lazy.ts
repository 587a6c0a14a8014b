import type { Component } from 'svelte';

/** Fetched when it is first opened, to keep a player's first load small. */
export type Lazy<Props extends object> = () => Promise<{ default: Component<Props> }>;

const SETTLED_MS = 5000;

/** Fetches a part once the page has settled, so that it opens during an outage too. For an `$effect`. */
export function fetchAhead(load: () => Promise<unknown>): () => void {
  // Nobody has asked for it yet. Whoever does is told if it fails again.
  const timer = setTimeout(() => void load().catch(() => undefined), SETTLED_MS);
  return () => clearTimeout(timer);
}
