import {
  type Edge,
  type Field,
  Filler,
  rowsIn,
  textIn,
  type Values,
  withEdge,
} from '@dodeca/open/public';
import type { CreatureId } from '@dodeca/protocol';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { Rolling } from '../../adventuring/requests/rolling.svelte.ts';
import { sendOpen } from '../open-table.ts';
import { layoutWith } from '../rolls/formulas.ts';

function formulasIn(values: Values, field: Field): string[] {
  if (field.kind === 'button') return [field.formula];
  if (field.kind === 'list') return rowsIn(values, field).flatMap(({ roll }) => roll || []);
  return field.kind === 'text' && /d\d/i.test(textIn(values, field)) ? [textIn(values, field)] : [];
}

/** The rolls from one open sheet, and how the next is to be made. */
export class SheetRolls {
  /** For the next roll that can take it. */
  edge = $state<Edge | null>(null);
  secret = $state(false);
  readonly last: Rolling;
  readonly hasAny: boolean;
  /** Whether any of them can be made with advantage. */
  readonly takesEdge: boolean;
  readonly #filler: Filler;
  readonly #top: Tabletop;
  readonly #creature: CreatureId;

  constructor(
    top: Tabletop,
    creature: CreatureId,
    sheet: () => { fields: Field[]; values: Values },
  ) {
    this.#top = top;
    this.#creature = creature;
    this.last = new Rolling(top, creature);
    const { fields, values } = $derived(sheet());
    const formulas = $derived(fields.flatMap((field) => formulasIn(values, field)));
    this.#filler = $derived(new Filler(layoutWith(fields), values));
    this.hasAny = $derived(formulas.length > 0);
    this.takesEdge = $derived(formulas.some((each) => withEdge(this.#filler, each, 'adv')));
  }

  async roll(name: string, written: string): Promise<void> {
    const edged = this.edge && withEdge(this.#filler, written, this.edge);
    this.last.watchFor(name);
    const isMade = await sendOpen(this.#top, {
      type: 'roll',
      creature: this.#creature,
      formula: edged ?? written,
      name,
      ...(this.secret && { secret: true }),
    });
    if (isMade && edged) this.edge = null;
  }
}
