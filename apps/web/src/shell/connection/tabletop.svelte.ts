import { withAreasToScale } from '@dodeca/maps';
import {
  type ActionOption,
  type Answer,
  type Command,
  compareNames,
  type CreatureId,
  type CreatureView,
  type FeedEntry,
  type FightView,
  type GmDesk,
  type GroupCard,
  type HandoutView,
  isAlly,
  isFoe,
  isHero,
  isNeutral,
  isOfParty,
  type Phase,
  type PhaseId,
  type PromptView,
  type SeatView,
  type TableView,
} from '@dodeca/protocol';
import { createContext } from 'svelte';
import type { Session } from './session.svelte.ts';

const isAway = ({ apart, benched }: CreatureView): boolean => Boolean(apart ?? benched);

/** Whether it is of the group on screen, or for everyone. */
export const isOfView = ({ group }: FeedEntry, table: TableView | null): boolean =>
  !group || !table?.group || group === table.group;

/** The table as the server shows it to this seat. What its user has open or selected is not here. */
export class Tabletop {
  readonly session: Session;
  /** The `RuleSetUi` of the table, for code that runs outside a component. */
  readonly ruleSet: object;
  readonly table: TableView;
  /** Null for a spectator, and in a replay, where nothing can be done. */
  readonly seat: SeatView | null;
  readonly gm: GmDesk | null;
  readonly fight: FightView | null;
  /** Those at hand, as are the followers and the foes. */
  readonly heroes: CreatureView[];
  /** Summoned and controlled creatures. */
  readonly followers: CreatureView[];
  readonly foes: CreatureView[];
  readonly allies: CreatureView[];
  readonly neutrals: CreatureView[];
  /** Those three together. */
  readonly strangers: CreatureView[];
  /** Whoever is with another group, or on the bench. */
  readonly away: CreatureView[];
  /** With those who are away. */
  readonly allHeroes: CreatureView[];
  /** The same as `mine`, and then those on the bench. */
  readonly own: CreatureView[];
  /** While the party is split, those that this seat can turn between. */
  readonly groups: GroupCard[];
  /** The heroes that this seat is expected to play: for the GM, those with no player. */
  readonly mine: CreatureView[];
  /** The prompts for this seat's own creatures, first; the GM also holds everyone else's. */
  readonly prompt: PromptView | null;

  constructor(session: Session, ruleSet: object) {
    const first = session.seen.table;
    if (!first) throw new Error('A table is drawn only after its welcome.');
    this.session = session;
    this.ruleSet = ruleSet;
    this.table = $derived(session.seen.table ?? first);
    this.seat = $derived(session.past ? null : session.seen.seat);
    this.gm = $derived(this.seat?.gm ?? null);
    this.fight = $derived(this.table.fight);
    const creatures = $derived(this.table.creatures);
    const listed = $derived(Object.values(creatures).sort((a, b) => compareNames(a.name, b.name)));
    this.away = $derived(listed.filter(isAway));
    this.allHeroes = $derived(listed.filter(isHero));
    this.groups = $derived(this.seat?.groups ?? []);
    const all = $derived(listed.filter((each) => !isAway(each)));
    this.heroes = $derived(this.allHeroes.filter((hero) => !isAway(hero)));
    this.followers = $derived(all.filter((each) => isOfParty(each) && each.follows));
    this.foes = $derived(all.filter(isFoe));
    this.allies = $derived(all.filter(isAlly));
    this.neutrals = $derived(all.filter(isNeutral));
    this.strangers = $derived([...this.foes, ...this.allies, ...this.neutrals]);
    this.mine = $derived(this.heroes.filter((hero) => this.isMine(hero)));
    this.own = $derived([
      ...this.mine,
      ...this.allHeroes.filter((hero) => hero.benched && this.isMine(hero)),
    ]);
    const prompts = $derived(this.seat?.prompts ?? []);
    this.prompt = $derived(prompts.find((each) => this.isForMe(each)) ?? prompts[0] ?? null);
  }

  send(command: Command): Promise<Answer> {
    return this.session.send(command);
  }

  /** Sends a command for an option. Choosing a barred one is the GM's way to allow it. */
  attempt(
    option: ActionOption | null,
    command: Exclude<Command, { type: 'allow' }>,
  ): Promise<Answer> {
    return this.send(option?.barred && this.gm ? { type: 'allow', command } : command);
  }

  get handouts(): Record<string, HandoutView> {
    return { ...this.table.handouts, ...this.session.seen.seat?.handouts };
  }

  get everyone(): CreatureView[] {
    return [
      ...this.foes,
      ...this.heroes,
      ...this.followers,
      ...this.allies,
      ...this.neutrals,
      ...this.away,
    ];
  }

  /** Whether this seat may have any but heroes to give orders to. */
  get givesOrders(): boolean {
    return !!this.gm || this.followers.length > 0 || this.allies.some((each) => this.isMine(each));
  }

  /** The rules' words, with areas in the open scene's units. Nobody fights by a region's miles. */
  toScale(text: string): string {
    const layout = this.table.scene?.layout;
    return layout && !layout.region ? withAreasToScale(layout, text) : text;
  }

  /** Those that are still there. */
  creatures(ids: readonly CreatureId[]): CreatureView[] {
    return ids.flatMap((id) => this.table.creatures[id] ?? []);
  }

  phase(id: PhaseId | null): Phase | undefined {
    return this.fight?.phases.find((phase) => phase.id === id);
  }

  /** The name of whoever plays it now; null when that is the GM. */
  playerOf({ lentTo, owner }: CreatureView): string | null {
    const seat = this.table.seats[lentTo ?? owner ?? ''];
    return seat?.role === 'player' ? seat.name : null;
  }

  /** Whether the table expects this seat, and not another, to play it. */
  isMine(creature: CreatureView): boolean {
    return this.gm ? !this.playerOf(creature) : this.session.runs(creature.id);
  }

  isForMe({ creature: id, forGm }: PromptView): boolean {
    const creature = this.table.creatures[id];
    return !this.gm || forGm || !creature || this.isMine(creature);
  }

  targetsFor(
    actor: CreatureId,
    { friendly, among }: Pick<ActionOption, 'friendly' | 'among'>,
  ): CreatureView[] {
    const offered = among ?? this.seat?.controls[actor]?.targets ?? [];
    return this.everyone.filter(({ id }) => offered.includes(id) && (friendly ?? id !== actor));
  }

  /** Whether this seat can give the creature something to do in this round. */
  canPlan(id: CreatureId): boolean {
    return Boolean(this.seat?.controls[id]?.options.length);
  }
}

export const [useTabletop, provideTabletop] = createContext<Tabletop>();
