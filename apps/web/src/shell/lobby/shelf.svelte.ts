import type { Reply } from '@dodeca/client';
import type { TableSummary } from '@dodeca/protocol';
import { api, turnedDown } from '../connection/api.ts';
import {
  forget,
  recall,
  recoverSeats,
  type Remembered,
  rememberedTables,
} from '../joining/memory.ts';

/** The tables that this browser remembers, and what the server says of each. */
export class Shelf {
  tables = $state.raw(rememberedTables());
  #replies = $state.raw<Record<string, Reply<TableSummary>>>({});

  /** Undefined until the server has answered. */
  replyFor({ pass }: Remembered): Reply<TableSummary> | undefined {
    return this.#replies[`${pass.table}/${pass.key}`];
  }

  /** Whether this browser is a GM of the table, or has yet to hear that it is not. */
  mayRun(id: string): boolean {
    return this.#mayBe(id, ({ role }) => role === 'gm');
  }

  /** The same, but not as a co-GM. */
  mayOwn(id: string): boolean {
    return this.#mayBe(id, ({ seat, view }) => view?.seats[seat ?? '']?.isOwner ?? false);
  }

  #mayBe(id: string, is: (summary: TableSummary) => boolean): boolean {
    const table = this.tables.find(({ pass }) => pass.table === id);
    if (!table) return false;
    const reply = this.replyFor(table);
    return !reply || (reply.ok && is(reply.body));
  }

  async refresh(): Promise<void> {
    await recoverSeats();
    this.tables = rememberedTables().map(
      (table) => this.tables.find(({ pass }) => pass.key === table.pass.key) ?? table,
    );
    await Promise.all(this.tables.map((table) => this.#ask(table)));
  }

  /** Someone whose seat no longer opens may still have the spectator link. */
  async #ask(table: Remembered): Promise<void> {
    const { pass, place } = table;
    const reply = await api.summary(pass);
    this.#replies = { ...this.#replies, [`${pass.table}/${pass.key}`]: reply };
    const watch = place === 'seat' && !reply.ok && turnedDown(reply) && recall('watch', pass.table);
    if (!watch) return;
    this.tables = this.tables.map((each) => (each === table ? watch : each));
    await this.#ask(watch);
  }

  forget(table: Remembered): void {
    for (const place of ['seat', 'watch'] as const) forget({ place, pass: table.pass });
    this.tables = this.tables.filter((other) => other !== table);
  }
}
