import {
  type ActionOption,
  type Aim,
  type CreatureView,
  isNeutral,
  isOnSameSide,
  opposes,
} from '@dodeca/protocol';
import type { Selection } from '../../map/selection.svelte.ts';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { useDraft } from '../../ui/drafts.svelte.ts';

/** One order for a group of monsters, allies or followers, while it is being put together. */
export class GroupChoice {
  /** The selected ones; with none, those that lack an order, or else all that can act. */
  readonly group: CreatureView[];
  readonly unordered: number;
  /** What every one of them can do. */
  readonly options: ActionOption[];
  /** Null leaves each to its usual attack. */
  readonly option: ActionOption | null;
  readonly targets: CreatureView[];
  readonly aim: Aim | CreatureView;
  readonly words = useDraft('order', () => '');

  readonly #top: Tabletop;
  readonly #selection: Selection;
  #action = $state<string | null>(null);
  #aim = $state<string>('nearest');

  constructor(top: Tabletop, selection: Selection) {
    this.#selection = selection;
    this.#top = top;
    const able = $derived(
      [...top.foes, ...top.allies, ...top.followers].filter(({ id }) => top.canPlan(id)),
    );
    const lacking = (some: CreatureView[]): CreatureView[] =>
      some.filter(({ id }) => !top.fight?.combatants[id]?.plan);
    // Hidden monsters lie in wait unless the GM picks them out.
    const own = $derived(able.filter((each) => !each.hidden && top.isMine(each)));
    const wanted = $derived.by(() => {
      if (selection.creatures.length > 0)
        return able.filter((each) => selection.creatures.includes(each));
      return lacking(own).length > 0 ? lacking(own) : own;
    });
    // One order is for one side, so the bar turns to the allies once the foes have theirs.
    this.group = $derived(wanted.filter((each) => isOnSameSide(each, wanted[0] ?? each)));
    this.unordered = $derived(lacking(this.group).length);
    const controls = $derived(this.group.flatMap(({ id }) => top.seat?.controls[id] ?? []));
    this.options = $derived(
      (controls[0]?.options ?? []).flatMap((first) => {
        // What a hireling does for a friend is planned from its pack.
        if (first.friendly) return [];
        const theirs = controls.map(({ options }) => options.find(({ id }) => id === first.id));
        // It is barred for the group only if it is barred for each.
        return theirs.every(Boolean) ? (theirs.find((each) => each?.barred === null) ?? first) : [];
      }),
    );
    const usable = $derived(this.options.filter(({ barred }) => barred === null));
    const alike = $derived(this.group.every(({ kind }) => kind === this.group[0]?.kind));
    this.option = $derived(
      this.options.find(({ id }) => id === this.#action) ?? (alike ? usable[0] : null) ?? null,
    );
    const offered = $derived(
      top.everyone.filter(({ id }) => controls.some(({ targets }) => targets.includes(id))),
    );
    this.targets = $derived([
      ...offered.filter((each) => opposes(each, this.group[0] ?? each)),
      ...offered.filter(isNeutral),
    ]);
    this.aim = $derived(
      this.targets.find(({ id }) => id === this.#aim) ??
        (this.#aim === 'spread' || !top.table.scene ? 'spread' : 'nearest'),
    );
  }

  get takes(): ActionOption['takes'] {
    return this.option?.takes ?? 'target';
  }

  /** Who in the group could not carry the order out as things stand, and why. */
  get hindrance(): string | null {
    for (const { id, name } of this.takes === 'target' ? this.group : []) {
      const ways = (this.#top.seat?.controls[id]?.options ?? []).filter((option) =>
        this.option ? option.id === this.option.id : option.takes === 'target',
      );
      if (ways[0] && ways.every(({ barred }) => barred)) return `${name}: ${ways[0].barred ?? ''}`;
    }
    return null;
  }

  /** The one creature that the order would go for, if it names one. */
  get target(): CreatureView | null {
    return this.takes === 'target' && typeof this.aim !== 'string' ? this.aim : null;
  }

  use(action: string | null): void {
    this.#action = action;
  }

  /** Takes "nearest", "spread" or a creature's id. */
  aimAt(aim: string): void {
    this.#aim = aim;
  }

  async give(how: 'plan' | 'repeat'): Promise<void> {
    const { aim, takes } = this;
    const whom = { round: this.#top.fight?.round ?? 0, creatures: this.group.map(({ id }) => id) };
    const order = {
      ...(this.option && { action: this.option.id }),
      ...(takes === 'target' && { targets: typeof aim === 'string' ? aim : [aim.id] }),
      ...(takes === 'words' && { words: this.words.value }),
    };
    const send = async (): Promise<boolean> =>
      (
        await (how === 'plan'
          ? this.#top.attempt(this.option, { type: 'plan', ...whom, ...order })
          : this.#top.send({ type: 'repeat', ...whom }))
      ).ok;
    if (!(await (how === 'plan' && takes === 'words' ? this.words.submit(send) : send()))) return;
    this.#selection.clear();
    this.#action = null;
    if (typeof aim !== 'string') this.#aim = 'nearest';
  }
}
