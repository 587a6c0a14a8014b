import {
  foresee,
  housed,
  lossText,
  type BuildStep,
  type Built,
  type Outlook,
  type Tile,
  type Workshop,
} from '@dodeca/adventuring/public';
import { sameJson } from '@dodeca/protocol';
import { createContext, untrack } from 'svelte';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { useDraft } from '../../../ui/drafts.svelte.ts';
import { kitOf, sendRule, worldOf } from '../adventure.ts';
import { freeColors } from './colors.ts';

/** A choice that is being looked at. */
export interface Glance {
  tile: Tile;
  choice: unknown;
}

/** The hero that this browser is building, and where in the builder it is. */
export class HeroDraft<Build extends Built = Built> {
  readonly shop: Workshop<Build>;
  readonly steps: BuildStep[];
  readonly step: BuildStep;
  readonly glance: Glance | null;
  readonly outlook: Outlook<Build> | null;
  /** The build as it would be after the choice that is being looked at. */
  readonly foreseen: Build;

  build: Build;
  /** Under the pointer or the keyboard's focus. */
  hovered = $state.raw<Glance | null>(null);
  /** Pressed, and waiting for a yes or a no. */
  asked = $state.raw<Glance | null>(null);
  /** What the last change took away. */
  loss = $state.raw<{ text: string; before: Build | null } | null>(null);

  #at = $state<unknown>();
  readonly #kept = useDraft<{ build: unknown; at: unknown } | null>('hero', () => null);
  readonly #top: Tabletop;
  readonly #blank: (color: number) => Build;

  constructor(top: Tabletop, shop: () => Workshop<Build>, blank: (color: number) => Build) {
    this.#blank = blank;
    this.shop = $derived(housed(shop(), kitOf(top), worldOf(top).trade.house));
    this.#top = top;
    const kept = $state.snapshot(this.#kept.value);
    const begun = this.shop.draftSchema.safeParse(kept?.build).data;
    // The table's options may have changed since the draft was put down.
    const { build, lost } = this.shop.trim(begun ?? this.#fresh());
    this.build = $state.raw(build);
    this.#at = begun && kept?.at;
    if (lost.length > 0) this.loss = { text: lossText(lost), before: null };

    // The GM may hide or reprice what is in the pack meanwhile.
    const house = $derived(JSON.stringify(worldOf(top).trade.house ?? null));
    $effect(() => {
      if (house) untrack(() => this.retrim());
    });

    this.steps = $derived(this.shop.stepsOf(this.build));
    this.step = $derived(this.#current());
    this.glance = $derived(this.asked ?? this.hovered);
    this.outlook = $derived(this.glance && foresee(this.shop, this.build, this.glance.choice));
    this.foreseen = $derived(this.outlook?.build ?? this.build);
  }

  go(step: string): void {
    this.#at = step;
    this.set(this.build);
  }

  /** Makes the choice at once, unless there is something to be told first. */
  press(glance: Glance): void {
    const outlook = foresee(this.shop, this.build, glance.choice);
    if (outlook.barred || outlook.weighty) this.asked = glance;
    else this.set(outlook.build);
  }

  accept({ lost }: Outlook<Build>, build: Build): void {
    const before = this.build;
    this.set(build);
    if (lost.length > 0) this.loss = { text: lossText(lost), before };
  }

  set(build: Build): void {
    [this.build, this.asked, this.hovered, this.loss] = [build, null, null, null];
    this.#kept.set({ build, at: this.#at });
  }

  /** For when what the build is made against has changed. */
  retrim(): void {
    const { build, lost } = this.shop.trim(this.build);
    if (lost.length === 0) return;
    this.set(build);
    this.loss = { text: lossText(lost), before: null };
  }

  startOver(): void {
    const [before, fresh] = [this.build, this.#fresh()];
    // A second press has nothing to take away, and must leave the first one's Undo.
    if (sameJson(before, fresh)) return;
    this.#at = undefined;
    this.set(fresh);
    this.loss = { text: 'every choice so far', before };
    this.#kept.discard();
  }

  /** Says whether the hero is now at the table, as it stands here. */
  finish(): Promise<boolean> {
    return this.#kept.submit(() => sendRule(this.#top, { type: 'build-hero', build: this.build }));
  }

  #current(): BuildStep {
    const step = this.steps.find(({ id }) => id === this.#at) ?? this.steps[0];
    if (!step) throw new Error('The builder has no steps.');
    return step;
  }

  #fresh(): Build {
    return this.#blank(freeColors(this.#top)[0] ?? 1);
  }
}

export const [useHeroDraft, provideHeroDraft] = createContext<HeroDraft>();
