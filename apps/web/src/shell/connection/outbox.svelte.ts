import { EXPIRED, type Stamp, stamp, type TableSource } from '@dodeca/client';
import { type Answer, type Command, type Refused, sameJson, type SeatId } from '@dodeca/protocol';
import { type Carried, carriedDraft, settleDraft } from '../../ui/drafts.svelte.ts';
import { entriesUnder, readJson, remove, write } from '../../ui/storage.ts';

export interface Unsent extends Stamp {
  command: Command;
  /** What it is to the user: the line of chat, or the button that was pressed. */
  words: string;
  draft?: Carried;
  /** Why it was set aside. It stays until the user sends it again or discards it. */
  refusal?: Refused;
}

/** An answer that comes sooner is not worth showing a wait for. */
const LATE_MS = 400;

/** A rule set's commands all have one type, and their own inside. */
const kindOf = (command: Command): string =>
  'command' in command ? (command.command as { type: string }).type : command.type;

function wordsFor(command: Command): string {
  if (command.type === 'say') return command.text;
  return kindOf(command)
    .replaceAll('-', ' ')
    .replace(/^./, (letter) => letter.toUpperCase());
}

/** A seat's unanswered commands, kept in this browser until the table has answered them. */
export class Outbox {
  /** Those that have been unanswered for long enough to show. */
  late = $state.raw<Unsent[]>([]);
  setAside = $state.raw<Unsent[]>([]);
  readonly #client: TableSource;
  #pending: { unsent: Unsent; answer: Promise<Answer> }[] = [];
  /** Where its entries are stored. Null until the seat is known. */
  #place: string | null = null;

  constructor(client: TableSource) {
    this.#client = client;
  }

  /** Takes up what an earlier visit left. The ids are the same, so nothing counts twice. */
  restore(table: string, seat: SeatId): void {
    if (this.#place) return;
    this.#place = `outbox:${table}:${seat}:`;
    const left = entriesUnder(this.#place)
      .flatMap((entry) => (readJson(entry) as Unsent | null) ?? [])
      .sort((one, other) => one.at - other.at);
    for (const unsent of left) {
      if (unsent.refusal) this.#keepAside(unsent, unsent.refusal);
      else void this.#postAgain(unsent);
    }
  }

  send(command: Command, words = ''): Promise<Answer> {
    const draft = carriedDraft();
    return this.#post({ ...stamp(), command, words: words || wordsFor(command), draft });
  }

  /** The answer to the same command, if that is still awaited and nothing of its kind came after. */
  awaiting(command: Command): Promise<Answer> | undefined {
    const latest = this.#pending.findLast(
      ({ unsent }) => kindOf(unsent.command) === kindOf(command),
    );
    return latest && sameJson(latest.unsent.command, command) ? latest.answer : undefined;
  }

  /** For refused words that have no form to go back to. */
  keep(command: Command, refusal: Refused): void {
    this.#keepAside({ ...stamp(), command, words: wordsFor(command) }, refusal);
  }

  /** As it was, or as one of its refusal's choices. */
  sendAgain({ refusal, ...unsent }: Unsent, command = unsent.command): void {
    this.discard(unsent);
    void this.#postAgain({ ...unsent, command, at: Date.now() });
  }

  discard({ id }: Stamp): void {
    this.setAside = this.setAside.filter((each) => each.id !== id);
    if (this.#place) remove(this.#place + id);
  }

  get #closed(): boolean {
    return this.#client.seen.status.is === 'ended';
  }

  #post(unsent: Unsent): Promise<Answer> {
    this.#store(unsent);
    const timer = setTimeout(() => (this.late = [...this.late, unsent]), LATE_MS);
    const answer = this.#client.send(unsent.command, unsent).then((answered) => {
      clearTimeout(timer);
      this.#pending = this.#pending.filter((each) => each.unsent !== unsent);
      if (this.late.includes(unsent)) this.late = this.late.filter((each) => each !== unsent);
      if (answered === EXPIRED) this.#keepAside(unsent, answered);
      else if (answered.ok || !this.#closed) this.discard(unsent);
      return answered;
    });
    this.#pending.push({ unsent, answer });
    return answer;
  }

  /** Whatever sent it first is gone, so its answer is dealt with here. */
  async #postAgain(unsent: Unsent): Promise<void> {
    const answer = await this.#post(unsent);
    if (answer.ok && unsent.draft) settleDraft(unsent.draft);
    if (!answer.ok && !this.#closed) this.#keepAside(unsent, answer);
  }

  #keepAside(unsent: Unsent, refusal: Refused): void {
    const aside = { ...unsent, refusal };
    this.setAside = [...this.setAside.filter(({ id }) => id !== unsent.id), aside];
    this.#store(aside);
  }

  #store(unsent: Unsent): void {
    if (this.#place) write(this.#place + unsent.id, JSON.stringify(unsent));
  }
}
