import type {
  Area,
  Contour,
  Mask,
  Meaning,
  Picture,
  Point,
  Scenery,
  SentLayout,
  Size,
} from '@dodeca/maps';
import type { ExitView, Trigger } from './dungeon-view.ts';
import type { Card } from './feed.ts';
import type { CreatureId, Footing, PhaseId, Portrait, SeatId } from './identity.ts';
import type { HandoutView } from './journal.ts';
import type { Fog } from './commands/map-commands.ts';

export interface Health {
  /** Empty for a person with no numbers, until it is hurt or has to fight. */
  word: string;
  /** How much of the token's ring is filled, from 0 to 1. Coarse where the points are secret. */
  share: number;
  points: { now: number; most: number } | null;
  /** Drawn on its token, in the place of the ring. */
  bars?: Bar[];
}

/** One of a creature's pools, as much of it as the audience may know. */
export interface Bar extends Omit<Health, 'bars'> {
  id: string;
  name: string;
}

/** Each rule set adds its own fields. */
export interface SheetView {
  /** Such as "Human Magic-User · Rank 1". */
  title: string;
}

/** Something that is on a creature for a while. */
export interface EffectView {
  id: string;
  name: string;
  art: string;
  /** Such as "2 rounds"; null when it has no set end. */
  left: string | null;
}

export type Benching = 'absent' | 'arriving';

export interface CreatureView extends Portrait {
  id: CreatureId;
  /** The bestiary entry or ready-made hero that it came from. */
  kind: string;
  footing: Footing;
  health: Health;
  effects: EffectView[];
  /** For the GM: players do not see it, whether it is concealed or only out of their sight. */
  hidden: boolean;
  concealed: boolean;
  /** Its token's width in cells. */
  size: number;
  /** An uploaded picture that stands in for its art. */
  face: string | null;
  /** For the GM: what a creature that goes under an alias really is. */
  trueName: string | null;
  /** The hero whose orders it takes. */
  follows: CreatureId | null;
  /** Null when the GM runs it. */
  owner: SeatId | null;
  lentTo: SeatId | null;
  /** The rule set's own sheet view; null where the viewer may not read it. */
  sheet: SheetView | null;
  /** An ally that goes with the party, and can carry things. */
  hired?: true;
  /** Somebody, and no monster of a kind. */
  person?: true;
  /** A person with no numbers of its own. Whatever is on its sheet is a commoner's. */
  commoner?: true;
  /** For the GM: the log entries of the areas that it has been included in. */
  includedIn?: string[];
  /** Only another group has to do with it, and not the one that this view is of. */
  apart?: true;
  /** It is off the map: its player is away, or the GM has yet to say which group it joins. */
  benched?: Benching;
}

export interface Phase {
  id: PhaseId;
  /** The short mark on chips, such as "a1". Empty for phases in which nobody can act. */
  mark: string;
  name: string;
}

export type Aim = 'nearest' | 'spread';

export interface PlanView {
  action: string;
  name: string;
  /** Null for a creature that waits the round out. */
  phase: PhaseId | null;
  targets: CreatureId[];
  /** Set when the table picks the target by itself. */
  aim: Aim | null;
  words: string;
}

export interface CombatantView {
  acted: boolean;
  /** Players never get a foe's plan. */
  plan: PlanView | null;
  /** It flees, or will not fight, and so keeps no fight going. */
  routed?: true;
}

export interface FightView {
  round: number;
  phase: PhaseId;
  /** In order; plans are made in the first. */
  phases: Phase[];
  /** Who acts in each phase, in order. Players see a foe only once its phase has come. */
  actors: Record<PhaseId, CreatureId[]>;
  /** Where turns go by a list, which has no phases. Like monsters share a row, and its turn. */
  list?: { creatures: CreatureId[]; initiative: number | null }[];
  combatants: Record<CreatureId, CombatantView>;
  /** Whose turn is being, or has just been, played. */
  acting: { creature: CreatureId; targets: CreatureId[] } | null;
  next: CreatureId | null;
  /** Who has no plan yet, while plans are being made. In a list, who has no initiative. */
  unready: CreatureId[];
}

/** A view has only a long text's revision, which changes when the text does. This is fetched. */
export interface LongText {
  text: string;
  revision: string;
}

/** A pin on the GM's map. */
export interface NoteView {
  at: Point;
  /** The page of the journal that is pinned here. */
  page: string;
  title: string;
  revision: string;
  /** It is part of the scene's story. */
  passage: boolean;
  /** It has a button that reveals monsters. */
  reveals: boolean;
  meanings: Record<string, Meaning> | null;
}

export interface SceneView {
  id: string;
  name: string;
  /** For players, as much of it as they know. Its notes are left out. */
  layout: SentLayout;
  notes: Record<string, NoteView>;
  fog: Fog;
  dark: boolean;
  explored: Mask;
  /** What each of the party sees at this moment, when the fog goes by sight. */
  seen: Record<CreatureId, Contour>;
  /** Players get nothing of the scene until the GM sets its fog. */
  held?: true;
  /** For players, those on explored ground. */
  exits?: Record<string, ExitView>;
  /** For the GM. */
  triggers?: Record<string, Trigger>;
}

/** A scene in the GM's list. */
export interface SceneCard extends Size {
  name: string;
  folder?: string;
  picture: Picture | null;
  /** An SVG path of its floor. */
  silhouette: string;
  /** Outdoors, what lies on that. */
  scenery?: Scenery;
}

/** A ready-made hero or a bestiary entry. */
export interface Template {
  id: string;
  name: string;
  art: string;
  color: number;
  /** Such as "Ogre Fighter" or "Undead, Challenge Rank 1". */
  kind: string;
  summary: string;
}

export interface SeatedView {
  name: string;
  role: 'gm' | 'player';
  /** The GM whose table it is. Any other is a co-GM. */
  isOwner: boolean;
}

export interface GallerySettings {
  /** Spectators talk among themselves and to the GM, to the whole table, or not at all. */
  chat: 'own' | 'shown' | 'off';
  /** How far behind the table spectators are, in seconds. */
  delay: number;
}

export interface SavedRoll {
  name: string;
  formula: string;
  /** Who is shown it, as in a `roll` command. */
  to?: SeatId[];
  blind?: boolean;
}

/** Why the game is paused: the GM or a trigger has done so, or no GM is connected. */
export type PauseCause = 'gm' | 'gm-away';

/** The table as the GM sees it, or the party. If that is split, it is of one group. */
export interface TableView {
  name: string;
  /** The name of that group. */
  group?: string;
  rules: { id: string; name: string };
  seats: Record<SeatId, SeatedView>;
  heroes: Template[];
  creatures: Record<CreatureId, CreatureView>;
  /** Null while the table plays without a map. */
  scene: SceneView | null;
  tokens: Record<CreatureId, Point>;
  fight: FightView | null;
  /** The party's creatures whose players are being asked something. */
  asked: CreatureId[];
  /** A player's time for a reaction is up, and the table waits for the GM. */
  handedToGm: boolean;
  /** Those that are shown to everyone. */
  handouts: Record<string, HandoutView>;
  /** It changes with the pages that everyone has, of which `handouts` has only the latest. */
  journal: string;
  /** When each track that plays was started, in ms. Its name is for the GM alone. */
  playing: Record<string, number>;
  realDiceAllowed: boolean;
  paused?: PauseCause;
  /** Players need not stand beside a door to open it. */
  farDoors?: true;
  /** The campaign is over, and a replay shows everyone what the GM saw. */
  opened: boolean;
  /** The rule set's view of what belongs to no creature, such as a shop. */
  world: unknown;
}

/** One thing that a creature could do with its round. */
export interface ActionOption {
  id: string;
  name: string;
  art: string;
  phase: PhaseId | null;
  /** Such as "Roll 3d12, deal 1d8". */
  summary: string;
  /** What it spends, such as "Uses 1 of your 9 arrows". */
  cost: string | null;
  takes: 'target' | 'words' | 'nothing';
  /** How many targets it can take, if more than one. */
  most?: number;
  /** Its targets are picked by laying this on the map. */
  area?: Area;
  /** Aimed at the nearest or spread out, it takes as many as it can, where another takes one. */
  sweeps?: true;
  /** It takes them one after another, and asks for more as they fall. */
  inTurn?: true;
  /** Meant for a friend: it can go to the creature itself, and to the fallen. */
  friendly?: true;
  /** Where not everyone on offer will do as a target, those who will. */
  among?: CreatureId[];
  /** Options of one family are ways of doing one thing, and are shown together. */
  variant?: { family: string; name: string; label: string };
  /** Why it cannot be chosen now. */
  barred: string | null;
}

export interface PromptOption {
  id: string;
  label: string;
  detail: string;
  creature: CreatureId | null;
  art?: string;
  /** What it would come to, such as "9 → 6 HP". */
  outcome?: string;
  /** Set on an answer in the player's own words: what to prompt for them with. */
  asks?: string;
}

/** A standing answer to a question that keeps coming up. */
export interface Habit {
  id: string;
  /** Such as "If I am hurt, cast Armor". */
  label: string;
  art: string;
  /** The first is the default. */
  answers: { id: string; label: string }[];
}

export interface PromptView {
  id: string;
  creature: CreatureId;
  title: string;
  text: string;
  options: PromptOption[];
  /** The option that is taken when the GM goes on without an answer. */
  fallback: string;
  /** What has been rolled so far. */
  card: Card | null;
  /** Set on a reaction: the habit that can answer it in future. */
  habit: string | null;
  /** When it passes to the GM, by the server's clock. */
  dueAt: number | null;
  /** Whether the table waits for the GM, and not for the creature's player. */
  forGm: boolean;
  /** Set when real dice are to be rolled: the sides of each. The answer gives their faces. */
  dice?: number[];
}

/** What a seat needs to run one creature. */
export interface Controls {
  /** Empty unless the creature is in a fight and has yet to act. */
  options: ActionOption[];
  /** What it can do at once, without a turn. */
  deeds: ActionOption[];
  habits: (Habit & { answer: string })[];
  /** Whom it may go for. */
  targets: CreatureId[];
  /** Last round's plan, if it can be repeated. */
  repeat: PlanView | null;
  /** Where its token stands while the GM hides it from everyone else. */
  hiddenAt: Point | null;
}

/** For the GM: what lies in every scene, where a view has only the open one. */
export interface Contents {
  creatures: { scene: string; id: string; name: string }[];
  notes: { scene: string; id: string; name: string; page: string }[];
}
