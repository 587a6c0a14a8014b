import {
  draftSchema,
  fieldsOf,
  type Layout,
  type OpenCommand,
  type Sight,
  usualSight,
  withField,
  withFieldMoved,
  type World,
} from '@dodeca/open/public';
import type { ActionId, Answer } from '@dodeca/protocol';
import { createContext } from 'svelte';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { worldOf } from '../open-table.ts';
import type { Attempt } from './typed-field.ts';

/** What came of the latest command, where the list alone would not show it. */
interface Outcome {
  text: string;
  refused?: true;
  undo?: ActionId;
}

/** A new field and a move show before they are answered, so that the next can build on them. */
function foreseen(layout: Layout, command: OpenCommand, sight: Sight): Layout {
  if (command.type === 'move-field') {
    const field = layout.fields[command.field];
    return field ? withFieldMoved(layout, field, command.before) : layout;
  }
  if (command.type !== 'set-field' || command.field.id !== undefined) return layout;
  const draft = draftSchema.parse(command.field);
  // The view changes a moment before the answer comes.
  const hasCome = fieldsOf(layout).some(
    ({ kind, name }) => kind === draft.kind && name === draft.name,
  );
  return hasCome ? layout : withField(layout, draft, sight)[0];
}

/** The sheet that the GM is working on. */
export class Workbench {
  readonly world: World;
  readonly id: string;
  /** As the table has it. */
  readonly saved: Layout;
  /** As it will be once all is answered. */
  readonly layout: Layout;
  readonly sight: Sight;
  /** What the forms for a new field and for an old one would make of it. */
  adding = $state.raw<Attempt['sound']>();
  changing = $state.raw<Attempt['sound']>();
  outcome = $state.raw<Outcome | null>(null);
  readonly #top: Tabletop;
  #opened = $state('');
  #unanswered = $state.raw<OpenCommand[]>([]);

  constructor(top: Tabletop) {
    this.#top = top;
    // The tool closes if its user stops being a GM, and draws the last that it had until then.
    let known = worldOf(top) as World;
    this.world = $derived((known = worldOf(top) ?? known));
    this.#opened = known.uses.heroes;
    this.id = $derived(this.#opened in this.world.layouts ? this.#opened : this.world.uses.heroes);
    this.saved = $derived(this.world.layouts[this.id] as Layout);
    this.sight = $derived(usualSight(this.world, this.id));
    this.layout = $derived(
      this.#unanswered
        .filter((command) => 'layout' in command && command.layout === this.id)
        .reduce((layout, command) => foreseen(layout, command, this.sight), this.saved),
    );
  }

  open(id: string): void {
    [this.#opened, this.outcome] = [id, null];
  }

  followHeroes(): void {
    this.#opened = this.world.uses.heroes;
  }

  async send(command: OpenCommand): Promise<Answer> {
    [this.#unanswered, this.outcome] = [[...this.#unanswered, command], null];
    const answer = await this.#top.session.post({ type: 'rules', command });
    this.#unanswered = this.#unanswered.filter((each) => each !== command);
    if (!answer.ok) this.outcome = { text: answer.reason, refused: true };
    return answer;
  }

  /** Then says `text`, beside an Undo. `name` is of whatever the command is about. */
  async sendUndoable(command: OpenCommand, name: string, text: string): Promise<boolean> {
    const before = this.#top.gm?.undo?.action;
    if (!(await this.send(command)).ok) return false;
    // Someone else's action may have come in behind it.
    const { action, label = '' } = this.#top.gm?.undo ?? {};
    this.outcome = { text, undo: action !== before && label.includes(name) ? action : undefined };
    return true;
  }
}

export const [useWorkbench, provideWorkbench] = createContext<Workbench>();
