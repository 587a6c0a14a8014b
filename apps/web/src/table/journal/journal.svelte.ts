import { Directory, findAmong, targetAmong, underAuthor } from '@dodeca/journal';
import { type ListedPage, type Listing, type Thing, thingAddress } from '@dodeca/protocol';
import { untrack } from 'svelte';
import { type Tabletop, useTabletop } from '../../shell/connection/tabletop.svelte.ts';
import { isAuthor } from './readers.ts';
import { StoredList } from './stored-list.svelte.ts';

export type Entry = readonly [id: string, page: ListedPage];

const PAGES_PER_MS_OF_REST = 20;

/** The pages that this seat has, without their texts. A view has only the latest few. */
export class Journal {
  problem = $state('');
  /** Those that it can change, but for the bin. */
  readonly own: Entry[];
  /** Those that others have shown to it. */
  readonly shown: Entry[];
  readonly binned: Entry[];
  /** The view's. It changes when any page does. */
  readonly stamp: string;
  /** The ids of those that were last read in this browser. */
  readonly recent: StoredList;
  /** Folders that have been made in this browser. One is the table's only once a page lies in it. */
  readonly madeFolders: StoredList;
  readonly #top: Tabletop;
  readonly #directories: Directory[];
  readonly #pinned: Entry[];
  #pages = $state.raw<Record<string, ListedPage>>({});
  /** What the view's stamp was when the listing was asked for. */
  #askedAt = $state<string>();
  #since: string | undefined;
  #fetching = false;

  constructor(top: Tabletop) {
    this.#top = top;
    this.stamp = $derived(top.session.seen.seat?.journal ?? top.table.journal);
    // In a constructor, Svelte follows a private field only from within a function.
    const all = $derived.by(() => Object.entries(this.#pages));
    this.own = $derived(all.filter(([, page]) => !page.binned && isAuthor(top, page)));
    this.shown = $derived(all.filter(([, page]) => !page.binned && !isAuthor(top, page)));
    this.binned = $derived(all.filter(([, page]) => page.binned));
    this.recent = new StoredList(top.session, 'recent-pages', 20);
    this.madeFolders = new StoredList(top.session, 'made-folders', 100);
    this.#pinned = $derived(this.own.filter(([, { about }]) => about));
    this.#directories = $derived([
      new Directory(this.own),
      new Directory(this.shown),
      new Directory(this.shown.map(([id, page]) => [id, underAuthor(page)])),
    ]);
  }

  get loaded(): boolean {
    return this.#askedAt !== undefined;
  }

  /** A page that it lacks now is not on its way. */
  get current(): boolean {
    return this.#askedAt === this.stamp;
  }

  /** Also one in the bin, and one that so far only the view has. */
  page(id: string): ListedPage | undefined {
    const latest = this.current ? undefined : this.#top.handouts[id];
    return this.#pages[id] ?? (latest && { ...latest, folder: '' });
  }

  pinnedTo(thing: Thing): Entry[] {
    const address = thingAddress(thing);
    return this.#pinned.filter(([, { about }]) => about && thingAddress(about) === address);
  }

  /** The id of the page that a link means, in a page of this seat's that lies in `folder`. */
  find(target: string, folder: string): string | null {
    return findAmong(this.#directories, target, folder);
  }

  /** What to write between brackets for a link from there. */
  targetFor(id: string, folder: string): string | null {
    return targetAmong(this.#directories, id, folder);
  }

  /** One request at a time, since each asks only for what has changed since the last. */
  async catchUp(): Promise<void> {
    if (this.#fetching || this.current) return;
    const [{ api, pass, past }, stamp] = [this.#top.session, this.stamp];
    [this.#fetching, this.problem] = [true, ''];
    const query = { since: this.#since, at: past?.moment() };
    const reply = await api.journal<Listing>(pass, 'journal', query);
    if (!reply.ok) return void ([this.#fetching, this.problem] = [false, reply.reason]);
    const pages = reply.body.whole ? {} : { ...this.#pages };
    for (const [id, page] of Object.entries(reply.body.pages)) {
      if (page) pages[id] = page;
      else Reflect.deleteProperty(pages, id);
    }
    [this.#pages, this.#since, this.#askedAt] = [pages, reply.body.stamp, stamp];
    // An import changes the journal all the time, and each listing of a large one is work for both sides.
    const rest = Math.floor(Object.keys(pages).length / PAGES_PER_MS_OF_REST);
    if (rest > 0 && stamp !== this.stamp) await new Promise((resolve) => setTimeout(resolve, rest));
    this.#fetching = false;
    await this.catchUp();
  }
}

const journals = new WeakMap<Tabletop, Journal>();

function journalOf(top: Tabletop): Journal {
  // In a root of its own, or what it derives would stop with the component that first asked.
  if (!journals.has(top)) $effect.root(() => void journals.set(top, new Journal(top)));
  return journals.get(top) as Journal;
}

/** For a component as it starts: keeps the listing current for as long as that lives. */
export function useJournal(): Journal {
  const top = useTabletop();
  const journal = journalOf(top);
  // A change of status tries again what an outage kept back.
  const occasion = $derived(`${journal.stamp} ${top.session.seen.status.is}`);
  $effect.pre(() => {
    if (occasion) untrack(() => void journal.catchUp());
  });
  return journal;
}
