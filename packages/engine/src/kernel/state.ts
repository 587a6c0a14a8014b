import type { FixtureKind, Fixtures, Ground, Layout, Mask, Point } from '@dodeca/maps';
import type {
  ActionId,
  Benching,
  CreatureId,
  DeviceView,
  Exit,
  ExitStance,
  Fog,
  GallerySettings,
  GroupId,
  Links,
  Pairing,
  PauseCause,
  Portrait,
  SavedRoll,
  SeatedView,
  SeatId,
  Trigger,
} from '@dodeca/protocol';
import type { Fight } from './fight.ts';
import type { Frame, OpenPrompt, Postponed } from './frames.ts';
import type { Typing } from './page.ts';
import { type History, NO_HISTORY } from './steps/step.ts';
import type { Volumes } from './volumes.ts';

/** A key to a seat. One that has ended is kept for a while, so that its holder can be told why. */
export interface Device extends DeviceView {
  keyHash: string;
  status: 'open' | 'claiming' | 'refused' | 'signed-out' | 'moved';
}

export interface Seat extends SeatedView {
  id: SeatId;
  status: 'knocking' | 'refused' | 'seated' | 'removed';
  /** The oldest first. */
  devices: Device[];
  /** A code from the GM that moves the seat to another device. */
  handover: string | null;
  pairing: Pairing | null;
  passphraseHash: string | null;
}

export interface Pause {
  cause: PauseCause;
  /** The move that sprang a trigger, whose undo ends the pause. */
  action?: ActionId;
}

/** Who may come in, and what they have around the game. No undo or rewind touches it. */
export interface Room {
  name: string;
  rules: string;
  links: Links;
  mustKnock: boolean;
  reactionSeconds: number;
  /** The scene that the GM has open, when that is not the party's. */
  backstage: string | null;
  /** The group that the GM, a player or the spectators last turned to. */
  turnedTo: Record<string, GroupId>;
  seats: Record<SeatId, Seat>;
  notes: Record<SeatId, Record<CreatureId, string>>;
  pages: Volumes;
  typing: Record<string, Typing>;
  /** The ids of the pictures that pages name as files, by their paths. */
  attachments: Record<string, string>;
  savedRolls: Record<SeatId, SavedRoll[]>;
  realDice: { allowed: boolean; seats: Record<SeatId, boolean> };
  /** The names of the uploaded music. */
  tracks: Record<string, string>;
  /** When each track that plays was started. */
  playing: Record<string, number>;
  gallery: GallerySettings;
  opened: boolean;
  pause: Pause | null;
  selfPause: boolean;
  farDoors: boolean;
}

/** What one group knows of a creature. */
export interface Acquaintance {
  name: string;
  /** Set until the group first sees it by this name: the one that it will then be numbered under. */
  unmetAs: string | null;
  /** It is concealed, or a stranger that is out of the group's sight. */
  hidden: boolean;
}

export interface AtExit {
  exit: string;
  stance: Exclude<ExitStance, 'offered'>;
  /** It has asked to go with its group. */
  together?: boolean;
}

export interface Creature<Sheet = unknown> extends Portrait, Acquaintance {
  id: CreatureId;
  kind: string;
  owner: SeatId | null;
  lentTo: SeatId | null;
  /** By the GM. */
  concealed: boolean;
  /** Of its token, in cells. */
  size: number;
  face: string | null;
  /** What it really is. `name` and `art` hold the alias, so that no wording can slip. */
  truth: Pick<Portrait, 'name' | 'art'> | null;
  follows: CreatureId | null;
  /** A follower that is only for show, as an illusion is. It stays out of fights, and sees nothing. */
  bystander: boolean;
  /** Standing answers, by the habit's id. */
  habits: Record<string, string>;
  sheet: Sheet;
  /** For an ally. */
  hired?: true;
  /** Somebody, whose name is never numbered. */
  person?: true;
  /** A person that has yet to be given numbers, and makes do with the rule set's commoner's. */
  commoner?: true;
  /** For one of the party that has split off. */
  group?: GroupId;
  benched?: Benching;
  /** Until its token moves. */
  atExit?: AtExit;
  /** Its last move sprang a trigger. */
  halted?: true;
  /** The log entries of the areas that the GM has included it in. */
  includedIn?: string[];
}

export interface Scene {
  name: string;
  /** In the GM's list. Names joined by slashes. */
  folder?: string;
  layout: Layout;
  fog: Fog;
  dark: boolean;
  explored: Mask;
  /** A creature has a token in one scene. */
  tokens: Record<CreatureId, Point>;
  /** Where the party stood when it left. */
  left: Record<CreatureId, Point>;
  /** Of a picture: held back from players, until the GM has chosen the fog that it is shown with. */
  showing?: 'held' | 'chosen';
  exits?: Record<string, Exit>;
  triggers?: Record<string, Trigger>;
}

/** A part of a map as a group last saw it, which has changed since. `was` is null if it was not there. */
export interface Remembrance {
  scene: string;
  kind: FixtureKind | 'ground';
  id: string;
  was: Fixtures[FixtureKind] | Ground | null;
}

/** Heroes who share one scene and one sight. */
export interface Group {
  scene: string;
  mapShown: boolean;
  fight: Fight | null;
  /** The actions that wait for someone, each a stack with its top frame last. */
  procedures: Record<ActionId, Frame[]>;
  remembered: Record<string, Remembrance>;
}

/** A group that has split off, with its own of all that the party keeps on creatures, scenes and the world. */
export interface Detachment extends Group {
  known: Record<CreatureId, Acquaintance>;
  /** By scene. */
  explored: Record<string, Mask>;
  share: unknown;
}

/**
 * All that undo and rewind act on. Since either can take a creature away, an id held anywhere in
 * here may name one that no longer exists. It is the party's own, but for those who are `apart`:
 * `gameOf` gives any group a game in which it is the party.
 */
export interface Game<Sheet = unknown, World = unknown> extends Group {
  /** The rule set's state that belongs to no creature. */
  world: World;
  creatures: Record<CreatureId, Creature<Sheet>>;
  scenes: Record<string, Scene>;
  apart: Record<GroupId, Detachment>;
  /** The takings that stand, each with the id of its pack. */
  packs?: Record<string, string>;
  /** What rolls on tables offered and the GM has placed. */
  placedFinds?: Record<string, true>;
}

/** How one group's fight goes on. */
export interface Pacing {
  step: string;
  autoPlay: boolean;
  /** Set while a whole phase is played. It has begun with its first turn. */
  phasePlay: 'asked' | 'begun' | null;
  /** When either takes the next step, in ms. */
  dueAt: number | null;
}

/** What commands answer. It is outside the game so that an undo never brings an old id back. */
export interface Pending extends Pacing {
  prompts: Record<string, OpenPrompt>;
  /** Commands that wait for someone's real dice, by the id of the prompt. */
  awaited: Record<string, Postponed>;
  apart: Record<GroupId, Pacing>;
}

export interface TableState<Sheet = unknown, World = unknown> {
  room: Room;
  game: Game<Sheet, World>;
  pending: Pending;
  history: History;
}

/** The state before the first event. */
export const EMPTY_TABLE: TableState = {
  room: {
    name: '',
    rules: '',
    links: { player: '', spectator: '', recovery: '' },
    mustKnock: false,
    reactionSeconds: 0,
    backstage: null,
    turnedTo: {},
    seats: {},
    notes: {},
    pages: [],
    typing: {},
    attachments: {},
    savedRolls: {},
    realDice: { allowed: false, seats: {} },
    tracks: {},
    playing: {},
    gallery: { chat: 'own', delay: 0 },
    opened: false,
    pause: null,
    selfPause: true,
    farDoors: false,
  },
  game: {
    world: null,
    creatures: {},
    scenes: {},
    scene: '',
    mapShown: true,
    fight: null,
    procedures: {},
    remembered: {},
    apart: {},
  },
  pending: {
    step: 'first',
    autoPlay: false,
    phasePlay: null,
    dueAt: null,
    prompts: {},
    awaited: {},
    apart: {},
  },
  history: NO_HISTORY,
};
