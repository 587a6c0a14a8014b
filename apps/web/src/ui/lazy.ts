import type { Component } from 'svelte';

/** Fetched when it is first opened, to keep a player's first load small. */
export type Lazy<Props extends object> = () => Promise<{ default: Component<Props> }>;
