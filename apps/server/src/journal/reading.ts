// The journal as the sender of a request may read it.
import {
  directoriesFor,
  findIn,
  isThere,
  type Page,
  type Reader,
  type Standing,
  standingOf,
  type TableState,
} from '@dodeca/engine';
import {
  asRead,
  Directory,
  filedAt,
  escapedAddress,
  type Link,
  linksIn,
  openPartOf,
} from '@dodeca/journal';
import { cached, pictureAddress, pictureIn } from '@dodeca/protocol';
import { reject } from '../http/problems.ts';
import { lookingBack, NO_MOMENT, type Visit } from '../replay/vantage.ts';
import type { StoredTexts } from './stored-texts.ts';

/** One that is kept from the reader gets the same words as one that never was. */
export const GONE = 'This has been taken back or deleted.';

const presentFor = ({ table, viewpoint }: Visit): TableState =>
  table.broadcaster.tableFor(viewpoint).state;

/** The table as far as the reader may know it, or with `?at=`, at that moment of their replay. */
export async function stateAsked(visit: Visit): Promise<TableState> {
  const { table, moment } = visit;
  if (moment === undefined) return presentFor(visit);
  return (await table.archive.stateOf(lookingBack(visit), moment)) ?? reject(404, NO_MOMENT);
}

const attachmentsIn = cached(
  (attachments: Record<string, string>) =>
    new Directory(Object.entries(attachments).map(([path, id]) => [id, filedAt(path)])),
);

export class Reading {
  readonly state: TableState;
  readonly reader: Reader;
  readonly #now: TableState;
  readonly #texts: StoredTexts;
  readonly #standingTo: (page: Page) => Standing | null;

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
  }

  /** A page that has been taken back or deleted is gone from the replay too, for all but its author. */
  standingTo(id: string): Standing | null {
    const [page, latest] = [this.state.room.pages[id], this.#now.room.pages[id]];
    const standing = page && isThere(this.state.game, page) ? this.#standingTo(page) : null;
    if (standing === 'author') return standing;
    // Anyone can take the id of one that has gone for good.
    return latest && latest.author === page?.author && this.#standingTo(latest) ? standing : null;
  }

  page(id: string): Page {
    return (this.standingTo(id) && this.state.room.pages[id]) ?? reject(404, GONE);
  }

  /** The ids of all that the reader has, but for the bin. */
  get ids(): string[] {
    return Object.entries(this.state.room.pages).flatMap(([id, { binned }]) =>
      !binned && this.standingTo(id) ? id : [],
    );
  }

  /** The page that a link means to its author, whether or not the reader has that. */
  pageMeant(page: Page, { kind, target }: Link): string | null {
    return kind === 'file' ? findIn(directoriesFor(this.state, page), page, target) : null;
  }

  pictureMeant(page: Page, { kind, target }: Link): string | null {
    if (kind !== 'file') return pictureIn(target);
    // They are the GM's, so a player cannot get one by guessing its name.
    return page.byGm ? attachmentsIn(this.state.room.attachments).find(target, page.folder) : null;
  }

  /** As it was written for its author, and else as it may be read. */
  async textOf(id: string): Promise<string> {
    const page = this.page(id);
    const [{ text } = reject(404, GONE)] = await this.#texts.fetch([page.revision]);
    const standing = this.standingTo(id);
    if (standing === 'author') return text;
    return asRead(standing === 'gm' ? text : openPartOf(text), (link) =>
      this.#addressOf(id, page, link),
    );
  }

  /** The pages that pass a test of one of their links, of those links that the reader is sent. */
  async linking(passes: (page: Page, link: Link) => boolean): Promise<string[]> {
    const pages = this.ids.map((id) => ({ id, page: this.page(id) }));
    const texts = await this.#texts.fetch(pages.map(({ page }) => page.revision));
    return pages.flatMap(({ id, page }, index) => {
      const { text = '', links = [] } = texts[index] ?? {};
      const isIn = (some: Link[]): boolean => some.some((link) => passes(page, link));
      const isSent = (): boolean =>
        this.standingTo(id) !== 'reader' || isIn(linksIn(openPartOf(text)));
      return isIn(links) && isSent() ? id : [];
    });
  }

  #addressOf(id: string, page: Page, link: Link): string | null {
    const picture = this.pictureMeant(page, link);
    if (picture) return pictureAddress(picture);
    const meant = link.kind === 'file' && !link.target ? id : this.pageMeant(page, link);
    if (!meant || !this.standingTo(meant)) return null;
    return `page:${meant}${link.anchor && escapedAddress(`#${link.anchor}`)}`;
  }
}
