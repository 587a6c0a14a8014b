import type { ServerInfo } from '@dodeca/protocol';
import { notices } from '../../ui/notices.svelte.ts';
import { hostKey } from '../joining/memory.ts';
import { api } from './api.ts';

/** How soon to ask again while there is a tunnel, whose address can change at any time. */
const WATCH_MS = { connecting: 1000, online: 5000 };

/** What the server last said of itself, and of this browser's rights. */
class Server {
  info = $state.raw<ServerInfo | null>(null);
  /** Why the latest question got no answer. */
  problem = $state('');
  /** The tunnel's address changed while this page was open, so links that were sent are dead. */
  moved = $state(false);
  #address: string | null = null;
  #questions = 0;
  #watch: ReturnType<typeof setTimeout> | undefined;

  async refresh(): Promise<void> {
    const question = ++this.#questions;
    const reply = await api.server(hostKey());
    if (question !== this.#questions) return;
    this.problem = reply.ok ? '' : reply.reason;
    if (reply.ok) this.#take(reply.body);
    clearTimeout(this.#watch);
    if (!this.info?.reach.tunnelled) return;
    const state = this.info.reach.stated ? 'online' : 'connecting';
    this.#watch = setTimeout(() => void this.refresh(), WATCH_MS[state]);
  }

  async setNetwork(to: { open?: boolean; tunnel?: boolean }): Promise<void> {
    const reply = await api.setNetwork(hostKey() ?? '', to);
    if (reply.ok) await this.refresh();
    else notices.show({ text: reply.reason, tone: 'warning' });
  }

  #take(info: ServerInfo): void {
    const { tunnelled, stated, origin } = info.reach;
    const wasOnline = this.info?.reach.stated;
    this.info = info;
    if (!tunnelled) this.moved = false;
    else if (stated) {
      if (this.#address && this.#address !== origin) {
        this.moved = true;
        const text = 'The server has a new address. Send your friends the links again.';
        notices.show({ text, tone: 'warning' });
      }
      this.#address = origin;
    } else if (wasOnline) {
      const text =
        'The tunnel is down, so friends on the internet are cut off. It is reconnecting.';
      notices.show({ text, tone: 'warning' });
    }
  }
}

export const server = new Server();
