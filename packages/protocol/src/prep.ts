// Packs of a GM's prep, as the routes speak of them. In the code a plain "pack" is a hero's.

/** A scene, a page or one of the rule set's things. */
export interface PrepThing {
  /** `KIND:ID` */
  key: string;
  kind: string;
  name: string;
  folder?: string;
}

/** What each kind is called, in the order in which they are shown. */
export type PrepNouns = Record<string, string>;

/** `GET /api/tables/:table/prep` */
export interface PrepListing {
  nouns: PrepNouns;
  things: PrepThing[];
  /** The built-in packs. */
  adventures: { id: string; name: string; rulesName: string }[];
}

export interface PrepPicks {
  picked: string[];
  /** These stay behind, though something refers to them. */
  left: string[];
}

/** `POST /api/tables/:table/prep/plans` */
export interface PrepPlan {
  /** What was not picked, by key, with the key of the first thing that refers to it. */
  along: Record<string, string>;
  /** What a scene loses on the way, by its key. */
  notes: Record<string, string[]>;
}

export interface OfferedThing extends PrepThing {
  /** The keys of what it refers to. */
  needs: string[];
  /** The table has one of this name, so it would be taken under this one. */
  renamed?: string;
  /** It is for other rules. */
  cannot?: true;
  /** Of a scene: what it holds, and how that will differ at this table. */
  notes?: string[];
}

/** A pack as one table could take it. */
export interface PrepPreview {
  /** For the routes under `packs/`. */
  id: string;
  name: string;
  /** Of the rule set that it was made for, if that is not the table's. */
  otherRules?: string;
  takenBefore: boolean;
  nouns: PrepNouns;
  things: OfferedThing[];
}

/** By key. All the rest is taken. */
export interface PrepChoices {
  leave: string[];
  /** Left too, and what refers to one means the table's own of that name. */
  own: string[];
}

export const PREP_ENDING = '.dodecapack';

/** The answer to a taking. One that is asked for again has no action. */
export interface PrepTaken {
  /** To undo it by. */
  action?: string;
}
