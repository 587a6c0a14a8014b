import type { Door, Plan, Point } from '@dodeca/maps';
import type { AdventureInfo, Fog } from '@dodeca/protocol';

export interface Lair {
  /** An id from the bestiary, or the name of one of the adventure's own. */
  monster: string;
  at: Point[];
  hidden?: true;
}

/** Somebody to talk to, who is neutral and has no numbers. */
export interface Person {
  name: string;
  art: string;
  at: [Point];
  /** The GM's. */
  note: string;
}

/** What a button of the story means. */
export type Pointer = {
  /** The number in its title. */
  passage: number;
  link: string;
} & ({ door: Door } | { monsters: (Lair | Person)[] });

export interface Chapter {
  name: string;
  fog: Fog;
  plan: Required<Pick<Plan, 'starts'>> & Omit<Plan, 'walls' | 'drawings'>;
  lairs: Lair[];
  people?: Person[];
  pointers: Pointer[];
}

/** By the id of listed gear, or the name of one of the adventure's own items. */
type Goods = Record<string, number>;

/** Only what a GM could make in the app: `prepare` enters it by the same commands. */
export interface Adventure extends AdventureInfo {
  /** The party begins in the first. */
  chapters: Chapter[];
  handouts: { title: string; text: string }[];
  /** As the rule set's editors would send them. */
  monsters: ({ name: string } & Record<string, unknown>)[];
  items: ({ name: string } & Record<string, unknown>)[];
  /** It has all listed gear, and so many of each of these. */
  shop: { name: string; extras: Goods };
  piles: { name: string; gold: number; goods: Goods }[];
}
