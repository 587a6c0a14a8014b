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
import { withTarget } from './families.ts';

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
  /** Those of them that the order would name. With none, it goes by its `aim`. */
  readonly chosen: CreatureView[];
  readonly aim: Aim | null;
  /** One that has used an ability up is left to take another order. */
  readonly takers: CreatureView[];
  readonly words = useDraft('order', () => '');

  readonly #top: Tabletop;
  readonly #selection: Selection;
  #action = $state<string | null>(null);
  #aim = $state<Aim>('nearest');
  #picked = $state.raw<string[]>([]);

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
        if (first.friendly && this.group[0]?.hired) return [];
        const theirs = controls.map(({ options }) =>
          options.find(({ id, name }) => id === first.id && name === first.name),
        );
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
    const friends = $derived(
      top
        .creatures(Object.keys(top.fight?.combatants ?? {}))
        .filter((each) => isOnSameSide(each, this.group[0] ?? each) && each.footing !== 'dead'),
    );
    this.targets = $derived(
      this.option?.friendly
        ? friends
        : [
            ...offered.filter((each) => opposes(each, this.group[0] ?? each)),
            ...offered.filter(isNeutral),
          ],
    );
    this.chosen = $derived.by(() => {
      const picked = top.creatures(this.#picked).filter((each) => this.targets.includes(each));
      const some = picked[0] || !this.option?.friendly ? picked : this.group.slice(0, 1);
      return this.takes === 'target' ? some.slice(0, this.option?.most ?? 1) : [];
    });
    this.aim = $derived(this.chosen[0] ? null : top.table.scene ? this.#aim : 'spread');
    this.takers = $derived.by(() => {
      const { id, cost, barred } = this.option ?? {};
      const has = (each: CreatureView): boolean =>
        top.seat?.controls[each.id]?.options.find((own) => own.id === id)?.barred === null;
      return cost && !barred ? this.group.filter(has) : this.group;
    });
  }

  get takes(): ActionOption['takes'] {
    return this.option?.takes ?? 'target';
  }

  /** Who in the group could not carry the order out as things stand, and why. */
  get hindrance(): string | null {
    for (const { id, name } of this.takes === 'words' ? [] : this.group) {
      const ways = (this.#top.seat?.controls[id]?.options ?? []).filter((option) =>
        this.option ? option.id === this.option.id : option.takes === 'target',
      );
      if (ways[0] && ways.every(({ barred }) => barred)) return `${name}: ${ways[0].barred ?? ''}`;
    }
    return null;
  }

  use(action: string | null): void {
    this.#action = action;
  }

  /** Takes "nearest", "spread" or a creature's id. */
  aimAt(aim: string): void {
    const picked = this.#picked.filter((id) => this.chosen.some((each) => each.id === id));
    if (aim === 'nearest' || aim === 'spread') [this.#aim, this.#picked] = [aim, []];
    else this.#picked = this.option ? withTarget(picked, aim, this.option) : [aim];
  }

  async give(how: 'plan' | 'repeat'): Promise<void> {
    const { aim, takes } = this;
    const creatures = (how === 'plan' ? this.takers : this.group).map(({ id }) => id);
    const whom = { round: this.#top.fight?.round ?? 0, creatures };
    const order = {
      ...(this.option && { action: this.option.id }),
      ...(takes === 'target' && { targets: aim ?? this.chosen.map(({ id }) => id) }),
      ...(takes === 'words' && { words: this.words.value }),
    };
    const send = async (): Promise<boolean> =>
      (
        await (how === 'plan'
          ? this.#top.attempt(this.option, { type: 'plan', ...whom, ...order })
          : this.#top.send({ type: 'repeat', ...whom }))
      ).ok;
    if (!(await (how === 'plan' && takes === 'words' ? this.words.submit(send) : send()))) return;
    this.reset();
  }

  /** For when an order has been given. */
  reset(): void {
    if (this.#picked.length > 0) this.aimAt('nearest');
    this.#selection.clear();
    this.#action = null;
  }
}
