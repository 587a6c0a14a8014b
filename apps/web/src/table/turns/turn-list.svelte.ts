import type { CreatureId, CreatureView, FightView } from '@dodeca/protocol';
import { hasBegun } from '../../shell/connection/acting.ts';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { preference, rememberPreference } from '../../shell/preferences.ts';
import { notices } from '../../ui/notices.svelte.ts';
import type { RuleSetUi } from '../rule-set-ui.ts';
import { type Row, rowsOf } from './rows.ts';

interface Move {
  key: CreatureId;
  before: CreatureId | null;
}

function withMove(rows: Row[], { key, before }: Move): Row[] {
  const rest = rows.filter((row) => row.key !== key);
  const at = before === null ? rest.length : rest.findIndex((row) => row.key === before);
  return at < 0 ? rows : rest.toSpliced(at, 0, ...rows.filter((row) => row.key === key));
}

/** The list as this seat sees it, and what it can do to it. */
export class TurnList {
  /** A row that has been moved is in its new place before the table answers. */
  readonly rows: Row[];
  readonly keys: CreatureId[];
  readonly everyone: CreatureView[];
  /** Those that this seat is expected to roll for. */
  readonly unrolled: CreatureView[];
  readonly canRoll: boolean;
  /** The whole list is open, in its dialog. */
  open = $state(false);
  readonly #top: Tabletop;
  readonly #rules: RuleSetUi;
  readonly #fight: () => FightView;
  #moves = $state.raw<Move[]>([]);
  #apart = $state(preference('initiative') === 'apart');

  constructor(top: Tabletop, rules: RuleSetUi, fight: () => FightView) {
    [this.#top, this.#rules, this.#fight] = [top, rules, fight];
    this.canRoll = rules.rollInitiative !== undefined;
    this.rows = $derived(this.#moves.reduce(withMove, rowsOf(top, fight())));
    this.keys = $derived(this.rows.map(({ key }) => key));
    this.everyone = $derived(this.rows.flatMap(({ creatures }) => creatures));
    this.unrolled = $derived(top.creatures(fight().unready).filter((each) => top.isMine(each)));
  }

  /** Like monsters roll each for itself. */
  get apart(): boolean {
    return this.#apart;
  }

  set apart(apart: boolean) {
    this.#apart = apart;
    rememberPreference('initiative', apart ? 'apart' : 'together');
  }

  isMoving({ key }: Row): boolean {
    return this.#moves.some((move) => move.key === key);
  }

  /** Once the turns have begun, a player can only give a number that is missing. */
  canSet(creatures: CreatureView[]): boolean {
    const [{ gm, session }, fight] = [this.#top, this.#fight()];
    const isOpen = (id: CreatureId): boolean => !hasBegun(fight) || fight.unready.includes(id);
    return gm !== null || creatures.every(({ id }) => session.runs(id) && isOpen(id));
  }

  roll(creatures: CreatureView[], apart = this.#apart): void {
    const ids = creatures.map(({ id }) => id);
    void this.#rules.rollInitiative?.(this.#top, ids, apart);
  }

  /** No text at all takes the number away. */
  async type(creatures: CreatureView[], text: string): Promise<boolean> {
    const figures = text.replace('−', '-').replace(',', '.');
    if (text && !/^[+-]?\d*\.?\d+$/.test(figures)) {
      notices.show({ text: 'An initiative is a number, such as 14 or 12.5.', tone: 'warning' });
      return false;
    }
    const [ids, initiative] = [creatures.map(({ id }) => id), text ? Number(figures) : null];
    return (await this.#top.send({ type: 'set-initiative', creatures: ids, initiative })).ok;
  }

  /** `to` is the index that the row will have. */
  async move(key: CreatureId, to: number): Promise<void> {
    const creatures = this.rows.find((row) => row.key === key)?.ids ?? [key];
    const move = { key, before: this.keys.filter((each) => each !== key)[to] ?? null };
    this.#moves = [...this.#moves, move];
    await this.#top.send({ type: 'move-turn', creatures, before: move.before });
    this.#moves = this.#moves.filter((each) => each !== move);
  }
}
