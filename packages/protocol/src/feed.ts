import type { Springing } from './dungeon-view.ts';
import type { ActionId, CreatureId, Portrait, SeatId } from './identity.ts';

/** A sentence in pieces, so that names can be bold with no markup for users' text to hide in. */
export type Line = (string | { strong: string })[];

export interface Die {
  sides: number;
  face: number;
  kept: boolean;
  /** Its faces 1 to 3 are worth −1, 0 and 1. */
  fate?: true;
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
  /** The faces were typed in from real dice. */
  real?: true;
}

export interface DamageRow {
  /** What deals it, such as "Spear". */
  source: string;
  dice: Die[];
  modifiers: Modifier[];
  total: number;
  real?: true;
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
  /** Its total has had its use, as an initiative has, so it is not offered as damage or healing. */
  spent?: true;
}

export interface InlineRoll {
  total: number;
  /** How the formula was read, and the faces. */
  working: string;
}

/** Something that a person said, did in character, or rolled. */
export interface Speech {
  /** Null for a spectator. */
  seat: SeatId | null;
  name: string;
  /** Set when it is a creature's. */
  who: Portrait | null;
  /** Such as "Ana", for her hero's words, or "to Ben". */
  note: string;
  manner: 'says' | 'does' | 'rolls';
  /** Not everyone at the table has it. */
  private: boolean;
  parts: (string | InlineRoll)[];
}

/** Shown on a token as it lands. */
export interface Blow {
  creature: CreatureId;
  text: string;
  tone: 'hit' | 'miss' | 'heal';
}

/** Monsters of one kind, or some treasure, that a table's result names. */
export interface Find {
  id: string;
  name: string;
  count: number;
  isMoney?: true;
}

/** What an event looks like to one audience. */
export interface Telling {
  line: Line;
  /** The mark of the phase that it happened in. */
  mark?: string;
  card?: Card;
  /** Set on lines that divide the log, such as a new round. */
  heading?: true;
  blow?: Blow;
  /** In its place, on a card that can be about several creatures. */
  blows?: Blow[];
  /** The feed is only ever added to, so an undo or redo is an entry that names earlier actions. */
  reverses?: {
    actions: ActionId[];
    undone: boolean;
    /** It turns round the entries whose ids begin with this. */
    cancels?: string;
  };
  speech?: Speech;
  /** A spectator's remark that was made to the whole table. No other goes on the stream. */
  shown?: true;
  /** A handout that has just been shown. */
  handout?: string;
  /** Its reader has something to put right, and is told even if the log is out of sight. */
  warning?: true;
  sprung?: Springing;
  /** For the GM: the rule set's command that does to hidden creatures what an area did to the rest. */
  spill?: { creatures: CreatureId[]; command: unknown };
  /** Of a roll on a table, which is named by its `markOfTable`. */
  cameUp?: { table: string; total: number };
  /** For the GM to place. */
  finds?: { monsters: Find[]; treasure: Find[] };
  /** It is about running the table, and no part of the story. A run of these is folded. */
  housekeeping?: true;
  /** The line holds what somebody typed, in which nothing is explained. */
  ownWords?: true;
  /** Changes of name that this reader is told of, which a filter follows. */
  renames?: [from: string, to: string][];
  /** It belongs in a recap. */
  milestone?: 'loot' | 'rank';
}

export interface FeedEntry extends Telling {
  /** Opaque, and also the cursor for paging back. */
  id: string;
  /** Null for entries that cannot be undone. */
  action: ActionId | null;
  /** In ms. */
  at: number;
  /** While the party is split: the name of the group that it happened to. Table talk has none. */
  group?: string;
}

/** Oldest first. */
export interface FeedPage {
  entries: FeedEntry[];
  more: boolean;
  /** On a search's page, which has no undos to go by: those of its actions that stand undone. */
  undone?: ActionId[];
}

/** Text as a search compares it: without case or accents. */
export const searchable = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cc}]/gu, '')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .toLowerCase();

/** Each die's worth, with those that did not count in brackets. */
export const facesInWords = (dice: Die[]): string[] =>
  dice.map(({ face, fate, kept }) => {
    const worth = String(fate ? face - 2 : face);
    return kept ? worth : `(${worth})`;
  });

export const blowsOf = ({ blow, blows = [] }: Telling): Blow[] => (blow ? [blow] : blows);

export const strong = (text: string | number): Line[number] => ({ strong: String(text) });

/** "A, B and C" */
export const listLine = (pieces: Line): Line =>
  pieces.flatMap((piece, index) =>
    index === 0 ? [piece] : [index === pieces.length - 1 ? ' and ' : ', ', piece],
  );

export const housekeeping = (...line: Line): Telling => ({ line, housekeeping: true });

export const plainText = (line: Line): string =>
  line.map((piece) => (typeof piece === 'string' ? piece : piece.strong)).join('');

/** The actions that stand undone, given the newest entries of a feed and any known of before. */
export function undoneActions(
  entries: readonly Pick<FeedEntry, 'id' | 'reverses'>[],
  known: ActionId[] = [],
): Set<ActionId> {
  const all = new Set(known);
  const mark = (actions: ActionId[], undone: boolean): void => {
    for (const action of actions) all[undone ? 'add' : 'delete'](action);
  };
  const reversals = entries.flatMap(({ id, reverses }) => (reverses ? { id, ...reverses } : []));
  for (const { actions, undone, cancels } of reversals) {
    mark(actions, undone);
    for (const earlier of cancels ? reversals : [])
      if (earlier.id.startsWith(`${cancels}-`)) mark(earlier.actions, !earlier.undone);
  }
  return all;
}
