import type {
  Answer,
  Command,
  CreatureId,
  CreatureView,
  FightView,
  GmDesk,
  Phase,
  PhaseId,
  PromptView,
  SeatView,
  TableView,
} from '@dodeca/protocol';
import { createContext } from 'svelte';
import type { Session } from './session.svelte.ts';

const collator = new Intl.Collator('en', { numeric: true });

/** The table as this browser sees it, and what its user has open or selected. */
export class Tabletop {
  readonly session: Session;
  readonly table: TableView;
  readonly seat: SeatView | null;
  readonly gm: GmDesk | null;
  readonly fight: FightView | null;
  readonly heroes: CreatureView[];
  readonly foes: CreatureView[];
  /** The heroes that this seat is expected to play: for the GM, those with no player. */
  readonly mine: CreatureView[];
  readonly selected: CreatureView[];
  /** The prompts for this seat's own creatures, first; the GM also holds everyone else's. */
  readonly prompt: PromptView | null;

  selection = $state.raw<CreatureId[]>([]);
  /** Whose sheet is open. */
  reading = $state<CreatureId | null>(null);
  inviting = $state(false);
  /** The name of the open tool. */
  tool = $state<string | null>(null);

  constructor(session: Session) {
    const first = session.seen.table;
    if (!first) throw new Error('A table is drawn only after its welcome.');
    this.session = session;
    this.table = $derived(session.seen.table ?? first);
    this.seat = $derived(session.seen.seat);
    this.gm = $derived(this.seat?.gm ?? null);
    this.fight = $derived(this.table.fight);
    const creatures = $derived(this.table.creatures);
    const all = $derived(Object.values(creatures).sort((a, b) => collator.compare(a.name, b.name)));
    this.heroes = $derived(all.filter(({ side }) => side === 'party'));
    this.foes = $derived(all.filter(({ side }) => side === 'foes'));
    this.mine = $derived(
      this.heroes.filter((hero) => (this.gm ? !this.playerOf(hero) : session.runs(hero.id))),
    );
    this.selected = $derived(this.creatures(this.selection));
    const prompts = $derived(this.seat?.prompts ?? []);
    this.prompt = $derived(prompts.find((each) => this.isForMe(each)) ?? prompts[0] ?? null);
  }

  send(command: Command): Promise<Answer> {
    return this.session.send(command);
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

  isForMe(prompt: PromptView): boolean {
    const creature = this.table.creatures[prompt.creature];
    return !this.gm || !creature || !this.playerOf(creature);
  }

  /** Whether this seat can give the creature something to do in this round. */
  canPlan(id: CreatureId): boolean {
    return Boolean(this.seat?.controls[id]?.options.length);
  }

  select(id: CreatureId | null, adding = false): void {
    const others = this.selection.filter((each) => each !== id);
    if (id === null) this.selection = [];
    else if (adding) this.selection = this.selection.includes(id) ? others : [...others, id];
    else this.selection = [id];
  }
}

export const [useTabletop, provideTabletop] = createContext<Tabletop>();
