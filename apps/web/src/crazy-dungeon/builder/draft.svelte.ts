import {
  type Build,
  type BuildChoice,
  draftSchema,
  foresee,
  lossText,
  newBuild,
  type Outlook,
  roleWanted,
  type Step,
  type StepId,
  stepsOf,
  type Tile,
  trimBuild,
  type WorldView,
} from '@dodeca/crazy-dungeon/public';
import { createContext } from 'svelte';
import { heroDraft, rememberHeroDraft } from '../../arrival/memory.ts';
import type { Tabletop } from '../../session/tabletop.svelte.ts';
import { sendRule, worldOf } from '../dungeon.ts';
import { freeColors, partyOf } from './party.ts';

/** A choice that is being looked at. */
export interface Glance {
  tile: Tile;
  choice: BuildChoice;
}

function recalled(table: string): { build: Build; at: unknown } | null {
  try {
    const { build, at } = JSON.parse(heroDraft(table)) as Record<string, unknown>;
    return { build: draftSchema.parse(build), at };
  } catch {
    return null;
  }
}

/** The hero that this browser is building, and where in the builder it is. */
export class Draft {
  readonly options: WorldView['options'];
  readonly steps: Step[];
  readonly step: Step;
  readonly glance: Glance | null;
  readonly outlook: Outlook | null;
  /** The build as it would be after the choice that is being looked at. */
  readonly foreseen: Build;

  build: Build;
  /** Under the pointer or the keyboard's focus. */
  hovered = $state.raw<Glance | null>(null);
  /** Pressed, and waiting for a yes or a no. */
  asked = $state.raw<Glance | null>(null);
  /** What the last change took away. */
  loss = $state.raw<{ text: string; before: Build | null } | null>(null);
  sending = $state(false);

  #at = $state<unknown>();
  readonly #top: Tabletop;

  constructor(top: Tabletop) {
    this.#top = top;
    const kept = recalled(top.session.pass.table);
    // The table's options may have changed since the draft was put down.
    const { build, lost } = trimBuild(kept?.build ?? this.#blank(), worldOf(top).options);
    this.build = $state.raw(build);
    this.#at = kept?.at;
    if (lost.length > 0) this.loss = { text: lossText(lost), before: null };

    this.options = $derived(worldOf(top).options);
    this.steps = $derived(stepsOf(this.build, this.options));
    this.step = $derived(this.#current());
    this.glance = $derived(this.asked ?? this.hovered);
    this.outlook = $derived(this.glance && foresee(this.build, this.glance.choice, this.options));
    this.foreseen = $derived(this.outlook?.build ?? this.build);
  }

  go(step: StepId): void {
    this.#at = step;
    this.set(this.build);
  }

  /** Makes the choice at once, unless there is something to be told first. */
  press(glance: Glance): void {
    const outlook = foresee(this.build, glance.choice, this.options);
    if (outlook.barred || outlook.weighty) this.asked = glance;
    else this.set(outlook.build);
  }

  accept({ lost }: Outlook, build: Build): void {
    const before = this.build;
    this.set(build);
    if (lost.length > 0) this.loss = { text: lossText(lost), before };
  }

  set(build: Build): void {
    [this.build, this.asked, this.hovered, this.loss] = [build, null, null, null];
    this.#remember(JSON.stringify({ build, at: this.#at }));
  }

  startOver(): void {
    const before = this.build;
    this.#at = 'role';
    this.set(this.#blank());
    this.loss = { text: 'every choice so far', before };
    this.#remember('');
  }

  /** Says whether the hero is now at the table. */
  async finish(): Promise<boolean> {
    this.sending = true;
    const seated = await sendRule(this.#top, { type: 'build-hero', build: this.build });
    this.sending = false;
    if (seated) this.#remember('');
    return seated;
  }

  #current(): Step {
    const step = this.steps.find(({ id }) => id === this.#at) ?? this.steps[0];
    if (!step) throw new Error('The builder has no steps.');
    return step;
  }

  #blank(): Build {
    const roles = partyOf(this.#top).map(({ role }) => role);
    return newBuild(roleWanted(roles), 'human', freeColors(this.#top)[0]);
  }

  #remember(text: string): void {
    rememberHeroDraft(this.#top.session.pass.table, text);
  }
}

export const [useDraft, provideDraft] = createContext<Draft>();
