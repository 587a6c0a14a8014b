import type { TableView } from '@dodeca/protocol';
import { type Component, createContext } from 'svelte';
import type { Lazy } from '../ui/lazy.ts';

/** What the first pages show of the map and the rules, which the shell may not import. */
export interface Showcase {
  /** An empty hall, behind a card. */
  Hall: Component;
  /** A fight in that hall. */
  PosedFight: Lazy<Record<string, never>>;
  Thumbnail: Lazy<{ view: TableView | null }>;
  RuleBooks: Lazy<Record<string, never>>;
}

export const [useShowcase, provideShowcase] = createContext<Showcase>();
