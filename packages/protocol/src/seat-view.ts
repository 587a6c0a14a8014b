import type { MissedModifier } from './commands/commands.ts';
import type { ExitOffer, ExitRequest } from './dungeon-view.ts';
import type { ActionId, Camp, CreatureId, GroupId, SeatId } from './identity.ts';
import type { HandoutView } from './journal.ts';
import type { TypingView } from './typing.ts';
import type { Controls, PromptView, SavedRoll, SceneCard, Template } from './view.ts';

/** A browser that has a key to a seat. */
export interface DeviceView {
  id: string;
  /** Such as "Firefox on Android". */
  label: string;
  /** When it got its key, in ms. Null when that is not known. */
  since: number | null;
}

/** Someone who has pressed "That's me", and waits for an answer. */
export interface Claimant {
  seat: SeatId;
  name: string;
  device: string;
  label: string;
}

/** What a claimant's screen and the GM's both show, so that two claimants can be told apart. */
export const markOf = (device: string): string => device.slice(0, 4).toUpperCase();

/** A code that opens the seat on one more device, once. */
export interface Pairing {
  code: string;
  until: number;
}

/** All that opens a seat. */
export interface KeysView {
  devices: DeviceView[];
  pairing: Pairing | null;
  hasPassphrase: boolean;
  /** Those whom this seat can let in: to itself, and for a GM, to the others. */
  claimants: Claimant[];
}

export interface Links {
  player: string;
  spectator: string;
  recovery: string;
}

export interface ActionLabel {
  action: ActionId;
  label: string;
}

/** The latest action, as far as it can be corrected. */
export interface CorrectionView extends ActionLabel {
  /** Whose turn or deed it was, or in a check who rolled first. */
  actor: CreatureId | null;
  targets: CreatureId[];
  /** For each creature that took part, the occasions on which a modifier would count, likeliest first. */
  rollers: Record<CreatureId, string[]>;
  modifiers: MissedModifier[];
  /** What a modifier can bear on, in words. */
  occasions: Record<string, string>;
}

/** A group that a seat can turn to. */
export interface GroupCard {
  id: GroupId;
  name: string;
  heroes: CreatureId[];
  scene: string;
  /** Of its fight. */
  round: number | null;
  /** What it waits for from this seat. */
  waiting: string | null;
  /** The seat's view is of this one. */
  open: boolean;
}

export interface GmDesk {
  /** The secret part of each link. A co-GM's `recovery` is empty. */
  links: Links;
  mustKnock: boolean;
  knocking: Record<SeatId, { name: string }>;
  /** Codes that move a seat to another device, each good once. */
  handovers: Record<SeatId, string>;
  /** The names of the seats that can be restored. */
  removed: Record<SeatId, string>;
  bestiary: Template[];
  scenes: Record<string, SceneCard>;
  /** Of the group that the GM is looking at, as is all that follows about play. */
  partyScene: string;
  /** While the party is split: the group that spectators follow, or null if they turn with the GM. */
  followed?: GroupId | null;
  /** In the party's scene, whichever the GM has open. */
  partyFoes: 'in-sight' | 'out-of-sight' | 'none';
  /** The finds of rolls on tables that have been placed, as `ENTRY monsters` or `ENTRY treasure`. */
  placedFinds?: Record<string, true>;
  /** Names the step that a `next` command answers. */
  step: string;
  autoPlay: boolean;
  playingPhase: boolean;
  /** How long a player has for a reaction before it passes to the GM; 0 is for ever. */
  reactionSeconds: number;
  /** The table does not pause by itself when no GM is connected. */
  selfPause?: false;
  /** Groups of combatants whose order the rules leave to the GM, each in its present order. */
  ties: CreatureId[][];
  /** The only side left standing in the fight. */
  victor: Camp | null;
  undo: ActionLabel | null;
  redo: ActionLabel | null;
  /** The same for the open scene alone. Most often it is the very `same`, and is not sent twice. */
  inScene: Record<'undo' | 'redo', ActionLabel | 'same' | null>;
  correction: CorrectionView | null;
  /** The names of the uploaded music. */
  tracks: Record<string, string>;
}

/** What belongs to one seat alone. Spectators have none. */
export interface SeatView {
  id: SeatId;
  /** While the party is split: all of them for the GM, and for a player those with their heroes. */
  groups?: GroupCard[];
  controls: Record<CreatureId, Controls>;
  prompts: PromptView[];
  /** For those of its heroes who stand on an exit. */
  exits?: ExitOffer[];
  /** For the GM, from every group. */
  exitRequests?: ExitRequest[];
  /**
   * The revisions of this seat's own notes, which not even the GM gets. Their text is at
   * `GET /api/tables/:table/creatures/:creature/note`.
   */
  notes: Record<CreatureId, string>;
  /** Those that this seat wrote, or that are shown to it and not to all. */
  handouts: Record<string, HandoutView>;
  /** It changes with the pages that this seat has, of which `handouts` has only the latest. */
  journal: string;
  /** For each shared page that this seat writes in. */
  typing?: Record<string, TypingView>;
  savedRolls: SavedRoll[];
  /** This player types in the faces of real dice, where the GM allows it. */
  realDice: boolean;
  /** The move or plan that this player can still take back. */
  takeBack: ActionLabel | null;
  /** Null in a replay, and for a GM who looks through this seat's eyes. */
  keys: KeysView | null;
  gm: GmDesk | null;
}
