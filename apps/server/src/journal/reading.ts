// The journal as the sender of a request may read it.
import {
  attachmentsIn,
  directoriesFor,
  directoriesOf,
  earlierFor,
  entriesIn,
  entriesOf,
  findIn,
  isThere,
  liveText,
  type Page,
  pageIn,
  type Reader,
  type Standing,
  standingOf,
  type TableState,
  writesIn,
} from '@dodeca/engine';
import { asRead, escapedAddress, type Lead, LinkedText, openPartOf } from '@dodeca/journal';
import { cached, type PageVersion, pictureAddress, pictureIn } from '@dodeca/protocol';
import { reject } from '../http/problems.ts';
import { lookingBack, NO_MOMENT, type Visit } from '../replay/vantage.ts';
import { pacer } from '../threads/pace.ts';
import { knownTo } from './known-things.ts';
import type { StoredTexts } from './stored-texts.ts';

/** One that is kept from the reader gets the same words as one that never was. */
export const GONE = 'This has been taken back or deleted.';

const openOf = cached((whole: LinkedText) => {
  const open = openPartOf(whole.text);
  return open === whole.text ? whole : new LinkedText(open);
});

const keyOfLead = ({ kind, target }: Lead): string => `${kind} ${target}`;

/** Readers who may follow the same links get the same text. `json` lists those, each with its address. */
const readWith = cached(({ text }: LinkedText, json: string): string => {
  const addresses = new Map(JSON.parse(json) as [string, string][]);
  return asRead(text, (link) => {
    const address = addresses.get(keyOfLead(link)) ?? null;
    const hasPlace = link.anchor && address?.startsWith('page:');
    return hasPlace ? `${address}${escapedAddress(`#${link.anchor}`)}` : address;
  });
});

const presentFor = ({ table, viewpoint }: Visit): TableState =>
  table.broadcaster.tableFor(viewpoint).state;

/** The table as far as the reader may know it, or with `?at=`, at that moment of their replay. */
export async function stateAsked(visit: Visit): Promise<TableState> {
  const { table, moment } = visit;
  if (moment === undefined) return presentFor(visit);
  return (await table.archive.stateOf(lookingBack(visit), moment)) ?? reject(404, NO_MOMENT);
}

export class Reading {
  readonly state: TableState;
  readonly reader: Reader;
  readonly #now: TableState;
  readonly #texts: StoredTexts;
  readonly #standingTo: (page: Page) => Standing | null;
  readonly #knows: (address: string) => boolean;

  static async of(visit: Visit): Promise<Reading> {
    return new Reading(visit, await stateAsked(visit));
  }

  private constructor(visit: Visit, state: TableState) {
    const { seat, onlooker } = visit.viewpoint;
    this.state = state;
    this.#now = presentFor(visit);
    this.#texts = visit.table.texts;
    this.reader = { seat: this.#now.room.seats[seat ?? ''], secrets: !onlooker };
    this.#standingTo = standingOf(this.#now.room, this.reader);
    this.#knows = knownTo(visit);
  }

  /** A page that has been taken back or deleted is gone from the replay too, for all but its author. */
  standingTo(id: string): Standing | null {
    const [page, latest] = [pageIn(this.state.room.pages, id), pageIn(this.#now.room.pages, id)];
    const standing = page && isThere(this.state.game, page) ? this.#standingTo(page) : null;
    if (standing === 'author') return standing;
    // Anyone can take the id of one that has gone for good.
    return latest && latest.author === page?.author && this.#standingTo(latest) ? standing : null;
  }

  page(id: string): Page {
    return (this.standingTo(id) && pageIn(this.state.room.pages, id)) ?? reject(404, GONE);
  }

  /** The ids of all that the reader has, but for the bin. */
  get ids(): string[] {
    return entriesOf(this.state.room.pages)
      .filter(([id, { binned }]) => !binned && this.standingTo(id))
      .map(([id]) => id);
  }

  /** The page that a link means to its author, whether or not the reader has that. */
  pageMeant(page: Page, { kind, target }: Lead): string | null {
    if (kind !== 'file') return null;
    const { seat, secrets } = this.reader;
    // A shared one has many authors, so what they do not all have is looked for among the reader's.
    const own = page.shared && seat && secrets ? directoriesOf(this.state, seat) : [];
    return findIn([...directoriesFor(this.state, page), ...own], page, target);
  }

  pictureMeant(page: Page, { kind, target }: Lead): string | null {
    if (kind !== 'file') return pictureIn(target);
    // They are the GM's, so a player cannot get one by guessing its name.
    return page.byGm && !page.shared
      ? attachmentsIn(this.state.room.attachments).find(target, page.folder)
      : null;
  }

  /** As it was written for its author, and else as it may be read. */
  async textOf(id: string): Promise<string> {
    const page = this.page(id);
    const [whole = reject(404, GONE)] = await this.sourcesOf([id]);
    const standing = this.standingTo(id);
    if (standing === 'author') return whole.text;
    const [source, pause] = [standing === 'gm' ? whole : openOf(whole), pacer()];
    const addresses: [string, string][] = [];
    for (const lead of source.leads()) {
      const address = this.#addressOf(id, page, lead);
      if (address) addresses.push([keyOfLead(lead), address]);
      await pause();
    }
    return readWith(source, JSON.stringify(addresses));
  }

  /** Whether the reader may type in it, along with others. */
  writesIn(id: string): boolean {
    const [{ seat, secrets }, page] = [this.reader, pageIn(this.#now.room.pages, id)];
    return Boolean(seat && secrets && page && this.standingTo(id) && writesIn(page, seat));
  }

  /** Those that the reader may have as they were written, the present one first. */
  versionsOf(id: string): PageVersion[] {
    const [page, { seat }] = [this.page(id), this.reader];
    const isAuthor = this.standingTo(id) === 'author';
    if (!seat || !(isAuthor || (page.shared && this.writesIn(id)))) return [];
    return [page, ...earlierFor(page, seat)].map(({ revision, savedAt, savedBy }) => ({
      revision,
      savedAt,
      savedBy,
    }));
  }

  /** Empty for all but the GM. */
  async marginOf(id: string): Promise<string> {
    const [{ margin }, { seat, secrets }] = [this.page(id), this.reader];
    const [stored] = await this.#texts.fetch(
      margin && secrets && seat?.role === 'gm' ? [margin] : [],
    );
    return stored?.text ?? '';
  }

  /** The pages that pass a test of a link that the reader is sent: an address, or a file with one of the names. */
  async linking(names: string[], passes: (page: Page, lead: Lead) => boolean): Promise<string[]> {
    const [wanted, pause, found] = [new Set(names), pacer(), [] as string[]];
    const isIn = (page: Page, text: LinkedText): boolean =>
      text.leads(wanted).some((lead) => passes(page, lead));
    for (const volume of this.state.room.pages) {
      const pages = entriesIn(volume).filter(([id, page]) => !page.binned && this.standingTo(id));
      const texts = await this.#texts.fetch(pages.map(([, { revision }]) => revision));
      for (const [index, [id, page]] of pages.entries()) {
        const text = this.#live(id, texts[index] ?? reject(404, GONE));
        if (isIn(page, text) && (this.standingTo(id) !== 'reader' || isIn(page, openOf(text))))
          found.push(id);
        await pause();
      }
    }
    return found;
  }

  /** With all that has been typed in them, and with their secrets: only an author may be sent one. */
  async sourcesOf(ids: string[]): Promise<LinkedText[]> {
    const stored = await this.#texts.fetch(ids.map((id) => this.page(id).revision));
    return stored.map((each, index) => this.#live(ids[index] ?? '', each));
  }

  #live(id: string, stored: LinkedText): LinkedText {
    const text = liveText(stored.text, this.state.room.typing[id]);
    return text === stored.text ? stored : new LinkedText(text);
  }

  #addressOf(id: string, page: Page, link: Lead): string | null {
    const picture = this.pictureMeant(page, link);
    if (picture) return pictureAddress(picture);
    if (link.kind === 'address' && this.#knows(link.target)) return link.target;
    const meant = link.kind === 'file' && !link.target ? id : this.pageMeant(page, link);
    return meant && this.standingTo(meant) ? `page:${meant}` : null;
  }
}
