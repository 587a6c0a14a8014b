import { newId } from '@dodeca/client';
import type { CreatureId, Spot, Thing } from '@dodeca/protocol';
import { type Component, createContext } from 'svelte';
import { Dock } from './dock.svelte.ts';
import type { PanelName } from './panel-list.ts';

/** What can lie open beside the map. */
export type Paper = 'story' | 'sheet' | 'note';

/** The GM's forms for some creatures, by their titles. */
export type Ruling = 'Damage or heal' | 'Condition' | 'Let an ability loose';

/** How a page begins that is yet to be written. */
export interface FreshPage {
  title?: string;
  folder?: string;
  /** Where it is to be pinned. */
  spot?: Spot;
}

/** A page of the journal on screen. */
export interface OpenPage {
  id: string;
  /** A heading, or `^` and a block. */
  anchor?: string;
  editing?: boolean;
  fresh?: FreshPage;
  /** A link that was chosen on the map, for the editor to put in. */
  link?: { at: number; markup: string };
}

type Named = Thing & { name: string };

/** What this browser's user has open. */
export class Panels {
  readonly left = new Dock('left');
  readonly right = new Dock('right');
  /** The one that was opened last. Where there is room for one, the other is folded. */
  latest = $state.raw(this.right);
  /** The one in front comes first. */
  pile = $state.raw<Paper[]>(['story', 'sheet', 'note']);
  /** Whose sheet is open. */
  reading = $state<CreatureId | null>(null);
  /** What the GM is about to do, and to whom. */
  ruling = $state.raw<{ form: Ruling; creatures: CreatureId[] } | null>(null);
  /** The page that is kept beside the map. */
  kept = $state.raw<{ id: string; title: string } | null>(null);
  /** The name of the open tool. */
  tool = $state<string | null>(null);
  /** What that tool opens at, such as a section of the rule book. */
  topic: string | null = null;
  page = $state.raw<OpenPage | null>(null);
  /** A monster or an item that a link has opened. The rule set draws it. */
  card = $state.raw<{ Card: Component<{ thing: Named }>; thing: Named } | null>(null);
  searching = $state(false);
  addingPerson = $state(false);
  /** The builder is open. It outlasts the layout, which changes when a tablet is turned. */
  building = $state(false);
  /** Brings the map or a panel into sight. Set by the layout. */
  bringUp: (name: PanelName | 'Map') => void = () => undefined;

  unfold(dock: Dock): void {
    dock.set({ folded: false });
    this.latest = dock;
  }

  putOnTop(paper: Paper): void {
    this.pile = [paper, ...this.pile.filter((each) => each !== paper)];
    this.latest = this.left;
  }

  show(paper: Paper): void {
    this.putOnTop(paper);
    this.unfold(this.left);
  }

  read(creature: CreatureId): void {
    this.reading = creature;
    this.show('sheet');
  }

  rule(form: Ruling, creatures: CreatureId[]): void {
    this.ruling = { form, creatures };
  }

  openPage(id: string, anchor?: string): void {
    [this.page, this.card] = [{ id, anchor }, null];
  }

  writePage(fresh: FreshPage = {}): void {
    this.page = { id: newId(), editing: true, fresh };
  }

  editPage(id: string): void {
    this.page = { id, editing: true };
  }

  keep(id: string, title: string): void {
    this.kept = { id, title };
    this.show('note');
  }
}

export const [usePanels, providePanels] = createContext<Panels>();
