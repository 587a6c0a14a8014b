import type { ActionId, CreatureId, Portrait } from './identity.ts';

/** A sentence in pieces, so that names can be bold with no markup for users' text to hide in. */
export type Line = (string | { strong: string })[];

export interface Die {
  sides: number;
  face: number;
  kept: boolean;
}

export interface Modifier {
  name: string;
  amount: number;
}

export interface RollRow {
  who: Portrait;
  /** Where the dice come from, such as "Strength 4, Fighter +1 die". */
  basis: string;
  dice: Die[];
  modifiers: Modifier[];
  total: number;
  won: boolean;
  /** How it went, such as "Success", where the card's verdict cannot speak for every row. */
  word?: string;
}

export interface DamageRow {
  /** What deals it, such as "Spear". */
  source: string;
  dice: Die[];
  modifiers: Modifier[];
  total: number;
}

/** An action with all of its arithmetic. */
export interface Card {
  title: string;
  verdict: { word: string; tone: 'hit' | 'miss' | 'good' | 'bad' | 'plain' };
  rolls: RollRow[];
  /** The rule that decided it, such as a tie rule. */
  ruling: string | null;
  damage: DamageRow | null;
  /** What came of it, such as "Brogg 20 → 16 HP". */
  outcome: Line;
}

/** What an event looks like to one audience. */
export interface Telling {
  line: Line;
  /** The mark of the phase that it happened in. */
  mark?: string;
  card?: Card;
  /** Set on lines that divide the log, such as a new round. */
  heading?: true;
  /** Shown on the token as it lands. */
  blow?: { creature: CreatureId; text: string; tone: 'hit' | 'miss' | 'heal' };
  /** The feed is only ever added to, so an undo or redo is an entry that names earlier actions. */
  reverses?: { actions: ActionId[]; undone: boolean };
}

export interface FeedEntry extends Telling {
  /** Opaque, and also the cursor for paging back. */
  id: string;
  /** Null for entries that cannot be undone. */
  action: ActionId | null;
}

/** Oldest first. */
export interface FeedPage {
  entries: FeedEntry[];
  more: boolean;
}

export const strong = (text: string | number): Line[number] => ({ strong: String(text) });

export const plainText = (line: Line): string =>
  line.map((piece) => (typeof piece === 'string' ? piece : piece.strong)).join('');

/** The actions that stand undone, given the newest entries of a feed. */
export function undoneActions(entries: readonly FeedEntry[]): Set<ActionId> {
  const undone = new Set<ActionId>();
  for (const { reverses } of entries) {
    for (const action of reverses?.actions ?? []) {
      if (reverses?.undone) undone.add(action);
      else undone.delete(action);
    }
  }
  return undone;
}
