import type { ServerInfo } from '@dodeca/protocol';
import { notices } from '../ui/notices.svelte.ts';
import { api } from './api.ts';
import { hostKey } from './memory.ts';

/** What the server last said of itself, and of this browser's rights. */
class Server {
  info = $state.raw<ServerInfo | null>(null);
  /** Why the latest question got no answer. */
  problem = $state('');

  async refresh(): Promise<void> {
    const reply = await api.server(hostKey());
    this.problem = reply.ok ? '' : reply.reason;
    if (reply.ok) this.info = reply.body;
  }

  async setNetwork(open: boolean): Promise<void> {
    const reply = await api.setNetwork(hostKey() ?? '', open);
    if (!reply.ok) notices.show({ text: reply.reason, tone: 'warning' });
    else if (this.info) this.info = { ...this.info, reach: reply.body };
  }
}

export const server = new Server();
