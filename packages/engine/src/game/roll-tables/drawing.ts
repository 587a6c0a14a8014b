// One roll on a table, with all that its result sets off.
import type { Formula } from '@dodeca/dice';
import { entryFor, type PageTable, resultOf, type ResultPiece, tableAt } from '@dodeca/journal';
import { LIMITS } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { pageIn } from '../../kernel/volumes.ts';
import { type FreeRoll, rollFreely } from '../../table/chat/rolls.ts';
import { directoriesFor, findIn, isThere, standingOf } from '../../table/journal/access.ts';
import { tablesOf } from './lexed.ts';

/** A page that the roller has, with the tables that they are sent of it. */
export interface Source {
  id: string;
  page: Page;
  tables: PageTable[];
}

export interface Thrown {
  roll: FreeRoll;
  /** Left out for dice in a result. */
  on?: { page: Page; heading: string; die: string };
}

export interface Phrase {
  words: string;
  /** What its link leads to. */
  thing?: { kind: string; id: string };
}

/** The result and its dice, as far as someone may know them. */
export interface Drawn {
  phrases: Phrase[];
  throws: Thrown[];
  /** The limit that it ran into. */
  stopped: string | null;
}

function pageFor(tx: Transaction, id: string): { page: Page; isReader: boolean } | null {
  const { room, game } = tx.state;
  const page = pageIn(room.pages, id);
  const standing = page && standingOf(room, { seat: senderOf(tx), secrets: true })(page);
  if (!page || !standing || page.binned || !isThere(game, page)) return null;
  return { page, isReader: standing === 'reader' };
}

export function sourceOf(tx: Transaction, id: string): Source | null {
  const had = pageFor(tx, id);
  return had && { id, page: had.page, tables: tablesOf(tx, had.page, had.isReader) };
}

/** A secret has its place kept until all that is open has been rolled. */
type Slot = Phrase | Slot[];

const flat = (slots: Slot[]): Phrase[] =>
  slots.flatMap((slot) => (Array.isArray(slot) ? flat(slot) : slot));

const lengthOf = (pages: Set<Page>): number =>
  [...pages].reduce((sum, { length }) => sum + length, 0);

class Drawing {
  readonly #tx: Transaction;
  readonly #throws: Thrown[] = [];
  readonly #secrets: (() => void)[] = [];
  readonly #targets = new Set<string>();
  readonly #ofPlayers = new Set<Page>();
  #stopped: string | null = null;

  constructor(tx: Transaction) {
    this.#tx = tx;
  }

  /** Secrets come last, so that they use up no die and no limit of what is open. */
  draw(source: Source, table: PageTable): { open: Drawn; whole(): Drawn } {
    const slots = this.#onTable(source, table, 1);
    const soFar = (): Drawn => ({
      phrases: flat(slots),
      throws: [...this.#throws],
      stopped: this.#stopped,
    });
    const whole = (): Drawn => {
      // The list grows as it is walked.
      for (const work of this.#secrets) work();
      return soFar();
    };
    return { open: soFar(), whole };
  }

  #roll(formula: Formula, on?: Thrown['on']): number {
    const roll = rollFreely(formula, this.#tx.env.dice);
    this.#throws.push({ roll, on });
    return roll.total;
  }

  #stop(limit: string): Slot[] {
    this.#stopped ??= limit;
    return [{ words: '…' }];
  }

  #later(work: () => Slot[]): Slot[] {
    const slots: Slot[] = [];
    this.#secrets.push(() => slots.push(...work()));
    return [slots];
  }

  #onTable(source: Source, table: PageTable, depth: number): Slot[] {
    if (depth > LIMITS.tableDepth)
      return this.#stop(`Tables call each other at most ${LIMITS.tableDepth} deep`);
    if (this.#throws.filter(({ on }) => on).length >= LIMITS.tablesInRoll)
      return this.#stop(`One roll goes to at most ${LIMITS.tablesInRoll} tables`);
    const { heading, die, formula, secrets } = table;
    const total = this.#roll(formula, { page: source.page, heading, die });
    const entry = entryFor(table, total);
    if (!entry) return [{ words: `(no row has ${total})` }];
    return resultOf(entry.cells, secrets).flatMap((cell, index) => [
      ...(index > 0 ? [{ words: ' · ' }] : []),
      ...this.#inPieces(source, cell, depth),
    ]);
  }

  #inPieces(source: Source, pieces: ResultPiece[], depth: number): Slot[] {
    return pieces.flatMap((piece): Slot[] => {
      switch (piece.is) {
        case 'words':
          return [{ words: piece.words }];
        case 'thing':
          return [{ words: piece.words, thing: { kind: piece.kind, id: piece.id } }];
        case 'secret':
          return this.#later(() => this.#inPieces(source, piece.pieces, depth));
        case 'page':
          return this.#follow(source, piece, depth);
        case 'dice':
          return this.#throws.filter(({ on }) => !on).length < LIMITS.diceInResult
            ? [{ words: String(this.#roll(piece.formula)) }]
            : this.#stop(`A result has at most ${LIMITS.diceInResult} rolls in it`);
      }
    });
  }

  /** A link to no table, or to one that the roller lacks, is only its words. */
  #follow(from: Source, link: Extract<ResultPiece, { is: 'page' }>, depth: number): Slot[] {
    const { target, anchor, words } = link;
    // Each page has to be read, even one that turns out to have no table.
    if (this.#targets.add(target).size > LIMITS.tablesInRoll)
      return this.#stop(`One roll follows links to at most ${LIMITS.tablesInRoll} pages`);
    const directories = directoriesFor(this.#tx.state, from.page);
    const id = target ? findIn(directories, from.page, target) : from.id;
    const { page } = (id !== from.id && pageFor(this.#tx, id ?? '')) || {};
    if (page && !page.byGm && lengthOf(this.#ofPlayers.add(page)) > LIMITS.playerRolledLength)
      return this.#stop(
        `One roll goes on to at most ${LIMITS.playerRolledLength.toLocaleString('en')} characters of players’ pages`,
      );
    const source = id === null ? null : sourceOf(this.#tx, id);
    const tables = source?.tables ?? [];
    const open = tables.filter(({ index }) => index >= 0);
    const table = tableAt(open, anchor) ?? tableAt(tables, anchor);
    if (!source || !table) return [{ words }];
    const roll = (): Slot[] => this.#onTable(source, table, depth + 1);
    return table.index >= 0 ? roll() : this.#later(roll);
  }
}

export const draw = (
  tx: Transaction,
  source: Source,
  table: PageTable,
): ReturnType<Drawing['draw']> => new Drawing(tx).draw(source, table);
