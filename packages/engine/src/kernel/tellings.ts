import { type FeedEntry, type GroupId, sameJson, type Telling } from '@dodeca/protocol';
import type { Confidence } from './channels.ts';
import type { Aside, Decision } from './decision.ts';
import { appendTo } from './postscript.ts';
import type { Listener, Reader } from './readers.ts';

/** An entry, and whom it is for. */
export interface Told {
  entry: FeedEntry;
  to: 'gm' | 'party' | Reader[];
  /** Where it happened, while the party is split. */
  from?: GroupId;
}

const reaches = ({ to }: Told, listener: Listener): boolean =>
  typeof to === 'string' ? (to === 'gm') === (listener === 'gm') : to.includes(listener);

/** What happens to every group, as time passing does, is told once to someone who hears several. */
const echoes = (told: Told, earlier: Told): boolean =>
  told.from !== earlier.from && !told.entry.card && sameJson(told.entry.line, earlier.entry.line);

/** All that one command tells anyone, in order. */
export class Tellings {
  readonly all: Told[] = [];
  readonly asides: Aside[] = [];
  readonly #command: string;
  readonly #now: () => number;

  constructor(command: string, now: () => number) {
    this.#command = command;
    this.#now = now;
  }

  heardBy(listener: Listener): FeedEntry[] {
    const heard = this.all.filter((told) => reaches(told, listener));
    if (!heard.some(({ from }) => from)) return heard.map(({ entry }) => entry);
    return heard.flatMap((told, index) =>
      heard.some((earlier, before) => before < index && echoes(told, earlier)) ? [] : told.entry,
    );
  }

  /** With `appendFrom`, it goes onto the last entry for the same ears from there on, if that can take it. */
  add(telling: Telling, to: Told['to'], from?: GroupId, appendFrom = Infinity): void {
    const last = this.all
      .slice(appendFrom)
      .findLast((each) => each.from === from && sameJson(each.to, to));
    if (last && appendTo(last.entry, telling)) return;
    const entry = Object.assign({}, telling, { id: '', action: null, at: this.#now() });
    this.all.push({ entry, to, from });
  }

  confide({ channels, telling }: Confidence): void {
    const id = `${this.#command}-aside${this.asides.length || ''}`;
    const entry = { ...telling, id, action: null, at: this.#now() };
    this.asides.push(...channels.map((channel) => ({ channel, entry })));
  }

  /** Everyone's entries are numbered for them alone, since a gap would tell of what others heard. */
  filed(): Pick<Decision, 'feed' | 'asides'> {
    const numbered = (entry: FeedEntry, index: number): FeedEntry =>
      Object.assign(entry, { id: `${this.#command}-${index}` });
    const gm = this.heardBy('gm').map(numbered);
    const party = this.all.flatMap(({ entry, to }) => (to === 'party' ? entry : [])).map(numbered);
    const readers = new Set(this.all.flatMap(({ to }) => (typeof to === 'string' ? [] : to)));
    const heard = [...readers].flatMap((reader) =>
      this.heardBy(reader)
        .filter((entry) => !party.includes(entry))
        .map((entry, index): Aside => ({
          channel: `heard:${reader}`,
          entry: numbered({ ...entry }, party.length + index),
        })),
    );
    return { feed: { gm, party }, asides: [...heard, ...this.asides] };
  }
}
