import type {
  Card,
  CreatureId,
  CreatureView,
  ListedPage,
  NoteView,
  SceneView,
  Thing,
  TriggerEffect,
} from '@dodeca/protocol';
import { type Component, createContext } from 'svelte';
import type { Pointing } from '../map/board/map-desk.svelte.ts';
import type { Tabletop } from '../shell/connection/tabletop.svelte.ts';
import type { Lazy } from '../ui/lazy.ts';
import type { MenuItem } from '../ui/menu-item.ts';
import type { Panels, Ruling } from './frame/panels.svelte.ts';
import type { Glossary } from './glossary/glossary.svelte.ts';

/** Something that opens in a dialog, from the row of tools, a menu or the search. */
export interface Tool {
  name: string;
  /** Of its dialog, where that is not its name. */
  title?: string;
  /** Its shortcut, to be shown. */
  keys?: string;
  icon: Component<{ size?: number }>;
  width: number;
  paper?: boolean;
  shownTo(top: Tabletop): boolean;
  /** Once open, it stays so though it is no longer shown to this seat. */
  lingers?: boolean;
  /** Words that draw this seat to the tool, such as "The shop is open". */
  call?(top: Tabletop): string | null;
  /** What a creature's token and sheet open it at, such as the shop that it keeps. */
  topicsOf?(top: Tabletop, creature: CreatureView): { label: string; topic: string }[];
  load: Lazy<{ close: () => void }> | Lazy<Record<string, never>>;
}

export interface CueButton {
  words: string;
  main?: true;
  done?: boolean;
  /** Null when there is nothing to do. */
  act: (() => unknown) | null;
  /** Why it matches nothing, or what is in doubt. */
  problem?: string;
  /** Set where the GM can point at what it means, with what it means so far. */
  pointing?: Pick<Pointing, 'at' | 'chosen' | 'place'>;
}

/** Where a button stands. */
export interface CueSite {
  /** The open one. */
  scene: SceneView | null;
  /** The page's pin in that scene. */
  passage: (NoteView & { id: string }) | null;
  /** With no pin there, the name of a scene where it has one. */
  elsewhere?: string;
  /** The GM's pages, by their ids. */
  pages: (readonly [string, ListedPage])[];
  /** As it is written. */
  link: string;
  /** The names of the table's tools. */
  tools: string[];
  /** The creatures that the GM has selected. */
  selected: CreatureId[];
  panels: Pick<Panels, 'tool' | 'openPage'>;
  warn: (text: string) => void;
}

/** Turns the words of a link in the story into buttons. */
export type Cue = (label: string, top: Tabletop, site: CueSite) => CueButton[];

/** The rules that have the words of a query, each as a way to open it. */
export type RuleFinder = (top: Tabletop, panels: Panels, query: string) => MenuItem[];

export interface NamedThing extends Thing {
  name: string;
  /** Players have it too. */
  open?: boolean;
}

/** The monsters, items and shops that a page can link to. */
export interface RuleThings {
  thingsAt(top: Tabletop): NamedThing[];
  open(panels: Panels, thing: NamedThing): void;
}

export type RulingForm = Lazy<{ creatures: CreatureView[]; close: () => void }>;

export type FieldNamesProps = {
  box: HTMLInputElement | HTMLTextAreaElement;
  /** All that is typed in it. */
  text: string;
  /** Empty where the formulas stand among other words. */
  formula: string;
  roller: CreatureView | undefined;
  write: (text: string) => void;
};

export type Trap = Omit<Extract<TriggerEffect, { kind: 'trap' }>, 'kind'>;

/**
 * All that the web app needs of one rule set. Its components read the table from the context. What
 * a game leaves out is not offered at its tables.
 */
export interface RuleSetUi {
  Sheet: Lazy<{ creature: CreatureView }>;
  /** Ways to a hero besides the ready-made ones, shown above those. */
  HeroMaker: Component;
  /** The dialog that makes a hero. */
  Builder: Lazy<{ close: () => void }>;
  /** The GM's list of monsters to place. */
  Bestiary: Lazy<Record<string, never>>;
  /** The GM's forms for doing one thing to all of these. */
  forms: Partial<Record<Ruling, RulingForm>>;
  /** The fields for what a trap does. */
  TrapFields: Lazy<{ trap: Trap; set: (trap: Trap) => void }>;
  /** The fields for a roll that a trigger asks for. */
  RollTerms: Lazy<{
    terms: Record<string, unknown>;
    set: (terms: Record<string, unknown>) => void;
  }>;
  /** Where turns go by a list. Like monsters roll once for all, unless `apart`. Without it, numbers are typed. */
  rollInitiative?: (top: Tabletop, creatures: CreatureId[], apart: boolean) => Promise<unknown>;
  /** A few words beside the scene's name. */
  Status?: Component;
  things(): Promise<RuleThings>;
  ruleFinder?(): Promise<RuleFinder>;
  /** Where a formula can name a sheet's field: the help for typing one in the chat or the dice tray. */
  FieldNames?: Lazy<FieldNamesProps>;
  /** What a seat can do with a card's total. */
  DealTotal?: Lazy<{ card: Card }>;
  /** It has no gear, loot, rest or rule book, so the table's own words leave those out. */
  ruleless?: true;
  tools: Tool[];
  glossary?(): Promise<Glossary>;
  /** By the word that a link leads to. */
  cues(): Promise<Record<string, Cue>>;
}

export const [useRuleSet, provideRuleSet] = createContext<RuleSetUi>();
