// What a rule set tells the engine so that its things can go from one table to another in a pack.
import type { ZodType } from 'zod';

export interface Named {
  id: string;
  name: string;
}

/** With both an id and a name, the id is tried first. */
export interface Reference extends Partial<Named> {
  kind: string;
  /** For a link from a page: where that page lies. */
  folder?: string;
  /** What refers also comes along with what it refers to, as a shop does with its keeper. */
  mutual?: true;
}

/** What a reference means from now on: null if that does not come, undefined if it is to stay as it is. */
export type Follow = (reference: Reference) => Named | null | undefined;

/** Plain JSON that may refer to other things. */
export interface Portable<Data> {
  /** It takes no more than the GM's commands would. */
  schema: ZodType<Data>;
  /** Follows every reference. That both finds what a thing needs, and ties it in where it arrives. */
  relink(data: Data, follow: Follow): Data;
}

/** One kind of thing that a rule set keeps in its world, such as monsters. */
export interface PrepKind<
  Play,
  World,
  Data extends { name: string } = { name: string },
> extends Portable<Data> {
  /** As a heading. */
  nouns: string;
  /** The story button that names one. */
  cue?: string;
  idPrefix?: string;
  nameLength?: number;
  /** Every table has those that are `builtIn`, so they only keep their names from being taken. */
  list(world: World): (Named & { builtIn?: true })[];
  lift(world: World, id: string): Data;
  /** The name of the table's own that is the same in all that matters, and so stands in for it. */
  twinOf?(world: World, data: Data): string | undefined;
  /** For the preview: what else taking it would do at this table. */
  noteOn?(world: World, data: Data): string | null;
  /** The ids and names are free. It refuses what the table has no room for. */
  lay(play: Play, things: [id: string, data: Data][]): void;
}

export interface PrepRules<Play, Sheet, World> {
  /** In the order in which they are laid down. */
  kinds: Record<string, PrepKind<Play, World>>;
  /** What the GM has made of one creature, without what play has done to it. */
  numbers: Portable<unknown> & {
    lift(sheet: Sheet, world: World): unknown;
    sheetOf(numbers: unknown, name: string, world: World): Sheet;
  };
}
