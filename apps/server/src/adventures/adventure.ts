// An adventure as it is written. `packOf` makes a pack of it.
//
// A page links to a thing by the id that follows from its name, as in `[the King](monster:king-osric)`,
// `creature:pim`, `scene:the-crypt`, `shop:marls-stores` and `item:own-nettle-tonic`.
import type { PackedPile } from '@dodeca/adventuring';
import type { PackedCreature, PackedScene } from '@dodeca/engine';
import type { Brushstroke, Door, Paint, Plan, Point, Scale, Shape } from '@dodeca/maps';
import type { AdventureInfo, Exit, Thing, TriggerEffect } from '@dodeca/protocol';

type Manner = Partial<Pick<PackedCreature, 'hidden' | 'size' | 'side' | 'note'>>;

export interface Lair extends Manner {
  /** An id from the bestiary, or the name of one of the adventure's own. */
  monster: string;
  at: Point[];
}

/** Somebody to talk to, who is neutral unless `side` says otherwise. */
export interface Person extends Manner {
  name: string;
  art: string;
  at: [Point];
  /** Whose numbers it has, named as in a lair. */
  numbers?: string;
}

/** The number that a pinned page's title begins with, or the whole title. */
export type Passage = number | string;

/** What a button of the story means. */
export type Pointer = { passage: Passage; link: string } & (
  { door: Door } | { monsters: (Lair | Person)[]; place?: Point }
);

export type Effect =
  | Exclude<TriggerEffect, { kind: 'reveal' | 'passage' }>
  | { kind: 'reveal'; monsters: (Lair | Person)[] }
  | { kind: 'passage'; passage: Passage };

export interface Tripwire {
  name: string;
  area: Shape;
  onDoor?: true;
  repeats?: true;
  effects: Effect[];
}

export interface Chapter extends Omit<
  PackedScene,
  'layout' | 'dark' | 'creatures' | 'exits' | 'triggers'
> {
  dark?: true;
  /** Its notes become pages, in a folder of the scene's name unless `notesIn` gives another. */
  plan: Required<Pick<Plan, 'starts'>> & Plan;
  notesIn?: string;
  /** Makes it outdoors. These are painted on the grass in their order, in place of the plan's floor. */
  landscape?: [Paint, ...(Shape | Brushstroke)[]][];
  /** With a landscape, makes it a region of hexes at that scale. */
  regionAt?: Scale;
  /** For the adventure's other pages, by title. */
  pins?: { at: Point; page: string; aside?: true }[];
  lairs?: Lair[];
  people?: Person[];
  pointers?: Pointer[];
  triggers?: Tripwire[];
}

export type End = { scene: Chapter } & Pick<Exit, 'at'> & Partial<Pick<Exit, 'name' | 'way'>>;

export interface Store {
  name: string;
  keeper?: Person;
  /** Listed gear, at the list's prices and without end. */
  stock: 'everything' | string[];
  /** Besides that: so many, or the terms. By the id of listed gear or the name of an own item. */
  wares?: Record<string, number | { price?: number; left?: number }>;
  pays?: Record<string, number>;
}

/** As the rule set's editor would send it, but for its id. */
type Written = { name: string } & Record<string, unknown>;

/** Only what a GM could make in the app. */
export interface Adventure extends AdventureInfo {
  /** The party begins in the first. */
  chapters: Chapter[];
  exits?: { kind: Exit['kind']; ends: [End, End] }[];
  pages: { title: string; folder?: string; text: string; about?: Thing }[];
  monsters: Written[];
  items: (Written & { price: number; face?: { price: number } & Written })[];
  spells?: Written[];
  powers?: Written[];
  /** A table that starts with the adventure has the first in place of its general store. */
  shops: Store[];
  /** Goods are named as wares are. */
  piles: (Omit<PackedPile, 'goods'> & { goods: Record<string, number> })[];
}
