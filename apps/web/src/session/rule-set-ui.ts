import type { CreatureView } from '@dodeca/protocol';
import { type Component, createContext } from 'svelte';
import type { Tabletop } from './tabletop.svelte.ts';

/** Fetched when it is first opened, to keep a player's first load small. */
export type Lazy<Props extends object> = () => Promise<{ default: Component<Props> }>;

/** Something that opens in a dialog, from the rail or a phone's menu. */
export interface Tool {
  name: string;
  icon: Component<{ size?: number }>;
  width: number;
  paper?: boolean;
  shownTo(top: Tabletop): boolean;
  /** Words that draw this seat to the tool, such as "The shop is open". */
  call?(top: Tabletop): string | null;
  load: Lazy<{ close: () => void }> | Lazy<Record<string, never>>;
}

/** All that the web app needs of one rule set. Its components read the table from the context. */
export interface RuleSetUi {
  Sheet: Component<{ creature: CreatureView }>;
  /** Ways to a hero besides the ready-made ones, shown above those. */
  HeroMaker: Component;
  /** The GM's list of monsters to place. */
  Bestiary: Lazy<Record<string, never>>;
  /** A few words beside the scene's name. */
  Status: Component;
  /** `world` is the view of a table, or null away from any. */
  RuleBook: Lazy<{ world: unknown; close: () => void }>;
  tools: Tool[];
}

export const [useRuleSet, provideRuleSet] = createContext<RuleSetUi>();
