import type { LaidArea } from '@dodeca/maps';
import type { ActionOption, CreatureId, CreatureView, PlanView } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { type Draft, useDraft } from '../../ui/drafts.svelte.ts';
import { withTarget } from './families.ts';

interface Picks {
  action?: string;
  targets?: CreatureId[];
  area?: LaidArea;
}

/** A hero's plan while it is being put together. It starts from the last one. */
export class HeroChoice {
  readonly hero: CreatureView | null;
  /** The heroes that this seat still has to plan for. */
  readonly heroes: CreatureView[];
  readonly options: ActionOption[];
  readonly plan: PlanView | null;
  readonly option: ActionOption | null;
  readonly targets: CreatureView[];
  /** What is typed for an action in the player's own words, and for which. It outlasts the round. */
  readonly draft: Draft<{ words: string; action?: string }>;
  /** True while there is no plan, or the plan is being changed. */
  readonly open: boolean;
  readonly isRepeat: boolean;

  readonly #top: Tabletop;
  readonly #key: string;
  #wanted = $state<CreatureId | null>(null);
  #picks = $state<Record<string, Picks | undefined>>({});

  constructor(top: Tabletop) {
    this.#top = top;
    this.heroes = $derived(
      top.heroes.filter(
        (hero) => top.canPlan(hero.id) && (top.mine.includes(hero) || hero.id === this.#wanted),
      ),
    );
    const planOf = (id = ''): PlanView | null => top.fight?.combatants[id]?.plan ?? null;
    this.hero = $derived(
      this.heroes.find(({ id }) => id === this.#wanted) ??
        this.heroes.find(({ id }) => !planOf(id)) ??
        this.heroes[0] ??
        null,
    );
    this.#key = $derived(`${top.fight?.round ?? 0}/${this.hero?.id ?? ''}`);
    const controls = $derived(top.seat?.controls[this.hero?.id ?? '']);
    const picks = $derived(this.#picks[this.#key]);
    this.options = $derived(controls?.options ?? []);
    this.plan = $derived(planOf(this.hero?.id));
    // Only a blow or the like is worth one tap again; a second Summon should take a choice.
    const repeat = $derived(controls?.repeat?.targets.length ? controls.repeat : null);
    const base = $derived(this.plan ?? repeat);
    this.draft = useDraft(
      () => `plan:${this.hero?.id ?? ''}`,
      () => ({ words: base?.words ?? '' }),
    );
    const action = $derived(picks?.action ?? this.draft.value.action ?? base?.action);
    const touched = $derived(picks !== undefined || this.draft.changed);
    const usable = $derived(this.options.filter(({ barred }) => barred === null));
    this.option = $derived(
      (top.gm ? this.options : usable).find(({ id }) => id === action) ?? usable[0] ?? null,
    );
    this.targets = $derived(
      top
        .creatures(picks?.targets ?? base?.targets ?? [])
        .filter((target) => this.canTarget(target))
        .slice(0, this.option?.most ?? 1),
    );

    this.open = $derived(this.hero !== null && (!this.plan || touched));
    this.isRepeat = $derived(!this.plan && !touched && repeat !== null);
  }

  get words(): string {
    return this.draft.value.words;
  }

  set words(words: string) {
    this.draft.value = { words, action: this.option?.id };
    this.change();
  }

  get isComplete(): boolean {
    if (this.option?.takes === 'target') return this.targets.length > 0;
    return this.option?.takes === 'words' ? this.words.trim() !== '' : this.option !== null;
  }

  canTarget({ id }: CreatureView): boolean {
    const { hero, option } = this;
    if (!hero || option?.takes !== 'target') return false;
    return this.#top.targetsFor(hero.id, option).some((target) => target.id === id);
  }

  pick(target: CreatureId): void {
    const chosen = this.targets.map(({ id }) => id);
    if (this.option) this.change({ targets: withTarget(chosen, target, this.option) });
  }

  /** A foe picked for a blow must not stay picked for a healing, nor the other way round. */
  use(option: ActionOption): void {
    const keeps = option.friendly === this.option?.friendly;
    this.change({ action: option.id, area: undefined, ...(!keeps && { targets: [] }) });
  }

  planFor(hero: CreatureId): void {
    this.#wanted = hero;
  }

  reopen(hero: CreatureId): void {
    this.planFor(hero);
    this.change();
  }

  change(picks: Picks = {}): void {
    this.#wanted = this.hero?.id ?? null;
    this.#picks[this.#key] = { ...this.#picks[this.#key], ...picks };
  }

  dropChanges(): void {
    this.draft.discard();
    this.#picks = { ...this.#picks, [this.#key]: undefined };
    this.#wanted = null;
  }

  dropAll(): void {
    this.draft.discard();
    this.#picks = {};
    this.#wanted = null;
  }

  async confirm(): Promise<void> {
    const { hero, option, targets } = this;
    const key = this.#key;
    if (!hero || !option || !this.#top.fight) return;
    const { round } = this.#top.fight;
    await this.draft.submit(async ({ words }) => {
      const answer = await this.#top.attempt(option, {
        type: 'plan',
        round,
        creatures: [hero.id],
        action: option.id,
        ...(targets.length > 0 && { targets: targets.map(({ id }) => id) }),
        area: this.#picks[key]?.area,
        ...(option.takes === 'words' && { words }),
      });
      if (answer.ok) [this.#picks[key], this.#wanted] = [undefined, null];
      return answer;
    });
  }
}
