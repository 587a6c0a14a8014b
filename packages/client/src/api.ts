import type {
  Invitation,
  Pass,
  Problem,
  Reach,
  RehearsalReport,
  ServerInfo,
  TableSummary,
} from '@dodeca/protocol';

/** `status` is 0 when the server could not be reached. */
export type Reply<Body> = { ok: true; body: Body } | { ok: false; status: number; reason: string };

/** The HTTP routes. A key or a link's code always travels as the bearer token. */
export class Api {
  readonly #origin: string;

  constructor(origin: string) {
    this.#origin = origin;
  }

  server(hostKey: string | null): Promise<Reply<ServerInfo>> {
    return this.#call('/server', hostKey);
  }

  setNetwork(hostKey: string, open: boolean): Promise<Reply<Reach>> {
    return this.#call('/network', hostKey, { open });
  }

  createTable(
    hostKey: string | null,
    table: { name: string; rules: string },
  ): Promise<Reply<Pass>> {
    return this.#call('/tables', hostKey, table);
  }

  summary({ table, key }: Pass): Promise<Reply<TableSummary>> {
    return this.#call(`/tables/${encodeURIComponent(table)}`, key);
  }

  invitation(table: string, code: string): Promise<Reply<Invitation>> {
    return this.#call(`/tables/${encodeURIComponent(table)}/invitation`, code);
  }

  /** With the player link's code. */
  takeSeat(table: string, code: string, name: string): Promise<Reply<Pass>> {
    return this.#call(`/tables/${encodeURIComponent(table)}/seats`, code, { name });
  }

  /** With the code of a handover or of the GM's recovery link. */
  claimSeat(table: string, code: string): Promise<Reply<Pass>> {
    return this.#call(`/tables/${encodeURIComponent(table)}/claims`, code, {});
  }

  /** With the GM's key. It takes some seconds, and changes nothing. */
  rehearse({ table, key }: Pass): Promise<Reply<RehearsalReport>> {
    return this.#call(`/tables/${encodeURIComponent(table)}/rehearsals`, key, {});
  }

  /** Gives the id for a `set-face` command. */
  uploadFace({ table, key }: Pass, picture: Blob): Promise<Reply<{ id: string }>> {
    return this.#call(`/tables/${encodeURIComponent(table)}/faces`, key, picture);
  }

  /** Null when this pass may not see it, or the server cannot be reached. */
  async picture({ table, key, as }: Pass, path: string): Promise<Blob | null> {
    const address = `${this.#origin}/api/tables/${encodeURIComponent(table)}/${path}${as ? '?as=party' : ''}`;
    try {
      const response = await fetch(address, {
        headers: { authorization: `Bearer ${encodeURIComponent(key)}` },
      });
      return response.ok ? await response.blob() : null;
    } catch {
      return null;
    }
  }

  async #call<Body>(path: string, key: string | null, body?: object): Promise<Reply<Body>> {
    try {
      const response = await fetch(`${this.#origin}/api${path}`, {
        method: body ? 'POST' : 'GET',
        headers: {
          ...(key && { authorization: `Bearer ${encodeURIComponent(key)}` }),
          ...(body && !(body instanceof Blob) && { 'content-type': 'application/json' }),
        },
        body: body instanceof Blob ? body : body && JSON.stringify(body),
      });
      const json: unknown = await response.json();
      if (response.ok) return { ok: true, body: json as Body };
      return { ok: false, status: response.status, reason: (json as Problem).error };
    } catch {
      const reason = 'The server cannot be reached. Check that it is running, then try again.';
      return { ok: false, status: 0, reason };
    }
  }
}
