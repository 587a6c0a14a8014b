import { Api, TableClient, type Seen } from '@dodeca/client';
import type {
  Answer,
  Command,
  CreatureId,
  Drag,
  News,
  Pass,
  SeatId,
  Signal,
} from '@dodeca/protocol';
import { notices } from '../ui/notices.svelte.ts';

interface Watcher {
  /** `before` is what was seen just before the news came. */
  news?(news: News, before: Seen): void;
  drag?(drag: Drag): void;
  signal?(signal: Signal, by: SeatId): void;
}

/** A table's connection, as state that components can draw. */
export class Session {
  readonly pass: Pass;
  readonly client: TableClient;
  readonly api = new Api(location.origin);
  /** For the GM: looks through a player's eyes or a spectator's, or with null, stops. */
  readonly viewAs: (seat: string | null) => void;
  seen: Seen;
  readonly #watchers: Watcher[] = [];

  constructor(pass: Pass, viewAs: Session['viewAs'] = () => undefined) {
    this.pass = pass;
    this.viewAs = viewAs;
    let before: Seen;
    this.client = new TableClient(location.origin, pass, {
      change: (seen) => ([before, this.seen] = [this.seen, seen]),
      news: (news) => this.#watchers.forEach((watcher) => watcher.news?.(news, before)),
      drag: (drag) => this.#watchers.forEach((watcher) => watcher.drag?.(drag)),
      signal: (signal, by) => this.#watchers.forEach((watcher) => watcher.signal?.(signal, by)),
    });
    this.seen = $state.raw(this.client.seen);
  }

  /** Whether this seat may act for the creature. */
  runs(creature: CreatureId): boolean {
    return this.seen.seat?.controls[creature] !== undefined;
  }

  /** Shows a refusal to the user, unless it is only the second half of a double click. */
  async send(command: Command): Promise<Answer> {
    const answer = await this.client.send(command);
    if (answer.ok || answer.code === 'stale' || answer.code === 'entangled') return answer;
    const overrule = answer.code === 'barred' && this.seen.seat?.gm && command.type !== 'allow';
    notices.show({
      text: answer.reason,
      tone: 'warning',
      ...(overrule && {
        offer: { label: 'Allow it', take: () => void this.send({ type: 'allow', command }) },
      }),
    });
    return answer;
  }

  async bitmap(path: string): Promise<ImageBitmap | null> {
    const blob = await this.api.picture(this.pass, path);
    return blob && createImageBitmap(blob).catch(() => null);
  }

  /** Gives the function that stops the watching. */
  watch(watcher: Watcher): () => void {
    this.#watchers.push(watcher);
    return () => void this.#watchers.splice(this.#watchers.indexOf(watcher), 1);
  }
}
