import { counted } from '@dodeca/protocol';
import type { z } from 'zod';
import type { HouseLists } from '../trade/house-lists.ts';
import type { Looks } from './looks.ts';
import type { Paper } from './paper.ts';

// What has to go from a build after an earlier choice has changed.

export interface Loss {
  what: string;
  why: string;
}

export interface Trimmed<Build> {
  build: Build;
  lost: Loss[];
}

/** "Axe, Rope (no room to carry); Athletics (closed to a Magic-User)" */
export const lossText = (lost: Loss[]): string =>
  [...new Set(lost.map(({ why }) => why))]
    .map(
      (cause) =>
        `${lost.flatMap(({ what, why }) => (why === cause ? what : [])).join(', ')} (${cause})`,
    )
    .join('; ');

// What a game gives the guided builder.

/** One thing to choose. */
export interface Tile<Choice = unknown> {
  name: string;
  art: string;
  text: string;
  /** The phase that it strikes in. */
  mark?: string;
  /** How much of it the hero has. */
  figure?: string;
  foot?: string;
  aside?: string;
  /** Why it would be of no use, though it can be had. */
  caution?: string;
  chosen: boolean;
  choice: Choice;
  /** Gives one back. */
  less?: Choice;
}

export interface Shelf<Choice = unknown> {
  name: string;
  /** How much its tiles have to say. */
  size: 'small' | 'medium' | 'large';
  tiles: Tile<Choice>[];
}

/** The steps called `gear` and `looks` are drawn in ways of their own. */
export interface BuildStep<Id extends string = string> {
  id: Id;
  name: string;
  art: string;
  heading: string;
  /** How the step works. */
  hint: string;
  /** What has been chosen so far. */
  summary: string;
  /** Whole sentences. A build is legal when no step has any. */
  faults: string[];
  /** It needs no choice, so having no faults does not show that it was visited. */
  easy?: true;
}

export interface Budget {
  id: string;
  name: string;
  /** What is left, or for a load, what is carried. */
  amount: number;
  most: number;
  figure: string;
  /** Follows the figure, such as "left". */
  unit: string;
  note: string;
}

export interface Bar {
  /** For a tile, such as "No room"; left out where it would be on every tile. */
  short?: string;
  reason: string;
}

export interface WayOut<Choice> {
  /** In lower case, to follow "Buy it, and". */
  label: string;
  choice: Choice;
}

/** What is legal in a build, but likely to be regretted. */
export interface Drawback<Choice = unknown> {
  id: string;
  title: string;
  text: string;
  /** The best first. Any of them may turn out to be barred. */
  waysOut: WayOut<Choice>[];
  /** A later step may well mend it, so it never holds up a choice. */
  reminder?: true;
}

export interface Shopper {
  /** An id for each item or bundle, in the order of buying. */
  purchases: string[];
  armor: string | null;
  /** What it is priced by. The table lends it, so it is never part of a draft or a command. */
  house?: HouseLists;
}

export type Built = Looks & Shopper & { race: string };

export interface Workshop<Build = Built, Choice = unknown> {
  /** Reads a draft that a browser has kept. */
  draftSchema: z.ZodType<Build>;
  stepsOf(build: Build): BuildStep[];
  shelvesOf(step: string, build: Build): Shelf<Choice>[];
  budgetsOf(step: string, build: Build): Budget[];
  paperOf(build: Build): Paper;
  drawbacksOf(build: Build): Drawback<Choice>[];
  barTo(build: Build, choice: Choice): Bar | null;
  /** A barred choice changes nothing. */
  choose(build: Build, choice: Choice): Trimmed<Build>;
  /** Keeps what is still legal. */
  trim(build: Build): Trimmed<Build>;
  namesFor(build: Build): string[];
}

export const leftOf = (
  name: string,
  amount: number,
  most: number,
  note: string,
): Omit<Budget, 'id'> => ({
  name,
  amount,
  most,
  figure: `${amount}`,
  unit: 'left',
  note,
});

export const unspent = (left: number, one: string): string[] =>
  left > 0 ? [`${counted(left, one)} ${left === 1 ? 'is' : 'are'} still to be chosen.`] : [];

/** The list with one more of something, or without the last of it. */
export const withOne = <Id>(list: Id[], id: Id, by: 1 | -1): Id[] =>
  by === 1 ? [...list, id] : list.filter((_, index) => index !== list.lastIndexOf(id));

export const looksStep = ({ name }: Looks): BuildStep<'looks'> => ({
  id: 'looks',
  name: 'Name',
  art: 'quill-ink',
  heading: 'Name your hero',
  hint: 'This is how your token will look on the map.',
  summary: name.trim() || 'Nameless',
  faults: name.trim() ? [] : ['Your hero needs a name.'],
});

/** Whole sentences, each with whether it is true. */
export type Objection = [holds: boolean, sentence: string];

export const upheld = (objections: Objection[]): string[] =>
  objections.flatMap(([holds, sentence]) => (holds ? sentence : []));
