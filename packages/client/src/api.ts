import {
  type Envelope,
  type Happening,
  HOST_KEY,
  type Invitation,
  type Ledger,
  type ListedTable,
  type Contents,
  type LongText,
  type MadeTable,
  type MapImported,
  type MarkdownImported,
  type Outline,
  type Pass,
  type Problem,
  type Reach,
  type Recap,
  type Reel,
  type RehearsalReport,
  type ServerInfo,
  type TableSummary,
} from '@dodeca/protocol';
import { PROXY_LIMIT, type Reply, UNREACHABLE } from './reply.ts';
import { posting, type Route, type Sending } from './route.ts';
import type { UploadOptions } from './upload.ts';

type Query = Record<string, string | number | undefined>;

function at({ table, as }: Pass, path: string, query: Query = {}): string {
  const fields = Object.entries({ ...query, as }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
  );
  return `/tables/${encodeURIComponent(table)}/${path}${fields.length > 0 ? `?${fields.join('&')}` : ''}`;
}

/** Is passed the reply to each request that changes something, as it is sent. */
type WriteHook = <Result>(reply: Promise<Result>) => Promise<Result>;

/** The HTTP routes. A key or a link's code always travels as the bearer token. */
export class Api {
  readonly #origin: string;
  readonly #onWrite: WriteHook;

  /** `address` is the server's, with the path that it is served under, if any. */
  constructor(address: string, onWrite: WriteHook = (reply) => reply) {
    this.#origin = address.replace(/\/$/, '');
    this.#onWrite = onWrite;
  }

  server(hostKey: string | null): Promise<Reply<ServerInfo>> {
    return this.#call('/server', hostKey);
  }

  setNetwork(hostKey: string, to: { open?: boolean; tunnel?: boolean }): Promise<Reply<Reach>> {
    return this.#call('/network', hostKey, to);
  }

  tables(hostKey: string): Promise<Reply<{ tables: ListedTable[] }>> {
    return this.#call('/tables', hostKey);
  }

  /** With the host key. Gives the code of the link that seats the table's GM. */
  recovery(pass: Pass): Promise<Reply<{ code: string }>> {
    return this.#call(at(pass, 'recovery'), pass.key);
  }

  createTable(
    hostKey: string | null,
    table: { name: string; rules: string; adventure?: string },
  ): Promise<Reply<Pass>> {
    return this.#call('/tables', hostKey, table);
  }

  summary({ table, key }: Pass): Promise<Reply<TableSummary>> {
    return this.#call(`/tables/${encodeURIComponent(table)}`, key);
  }

  invitation(table: string, code: string): Promise<Reply<Invitation>> {
    return this.#call(`/tables/${encodeURIComponent(table)}/invitation`, code);
  }

  /** With the player link's code. Here and below, the same `attempt` gets the same pass again. */
  takeSeat(table: string, code: string, name: string, attempt?: string): Promise<Reply<Pass>> {
    return this.#call(at({ table, key: code }, 'seats'), code, { name, attempt });
  }

  /** With the code of a handover, of a seat's QR code or of the GM's recovery link. */
  claimSeat(table: string, code: string, attempt?: string): Promise<Reply<Pass>> {
    return this.#call(at({ table, key: code }, 'claims'), code, { attempt });
  }

  /** With the player link's code. Without the passphrase, the pass knocks until it is let in. */
  returnTo(
    table: string,
    code: string,
    claim: { seat: string; passphrase?: string; attempt?: string },
  ): Promise<Reply<Pass>> {
    return this.#call(at({ table, key: code }, 'returns'), code, claim);
  }

  withdrawReturn(pass: Pass): Promise<Reply<object>> {
    return this.#call(at(pass, 'returns'), pass.key, {}, 'DELETE');
  }

  setPassphrase(pass: Pass, passphrase: string | null): Promise<Reply<object>> {
    return this.#call(at(pass, 'passphrase'), pass.key, { passphrase }, 'PUT');
  }

  /** Has a browser keep the pass in a cookie too. */
  keepPass({ table, key }: Pass): Promise<Reply<object>> {
    return this.#call(`/passes/${encodeURIComponent(table)}`, key, {}, 'PUT');
  }

  dropPass(table: string): Promise<Reply<object>> {
    return this.#call(`/passes/${encodeURIComponent(table)}`, null, {}, 'DELETE');
  }

  keptPasses(): Promise<Reply<{ passes: Pass[] }>> {
    return this.#call('/passes', null, {});
  }

  /** With the GM's key. It takes some seconds, and changes nothing. */
  rehearse({ table, key }: Pass, selected: string[] = []): Promise<Reply<RehearsalReport>> {
    return this.#call(`/tables/${encodeURIComponent(table)}/rehearsals`, key, { selected });
  }

  /** The same, against a monster that need not be in the bestiary. */
  tryMonster(pass: Pass, monster: object, count: number): Promise<Reply<RehearsalReport>> {
    return this.#call(`/tables/${encodeURIComponent(pass.table)}/rehearsals`, pass.key, {
      monster,
      count,
    });
  }

  /** With the GM's key, for a command that is too large for the socket. */
  command(pass: Pass, envelope: Envelope, options?: UploadOptions): Promise<Reply<object>> {
    const body = new Blob([JSON.stringify(envelope)]);
    return this.#upload(at(pass, 'commands/pieces'), pass.key, body, options);
  }

  /** With `scene`, the file is a picture for that scene. `name` may give the grid. */
  uploadMap(
    pass: Pass,
    to: { name: string; scene?: string },
    map: Blob,
    options?: UploadOptions,
  ): Promise<Reply<MapImported>> {
    return this.#upload(at(pass, 'maps/pieces', to), pass.key, map, options);
  }

  /** Gives the id for a `set-face` command. */
  uploadFace(pass: Pass, picture: Blob, options?: UploadOptions): Promise<Reply<{ id: string }>> {
    return this.#upload(at(pass, 'faces/pieces'), pass.key, picture, options);
  }

  /** Gives the id to put in a handout. */
  uploadHandoutPicture(
    pass: Pass,
    picture: Blob,
    options?: UploadOptions,
  ): Promise<Reply<{ id: string }>> {
    return this.#upload(at(pass, 'handout-pictures/pieces'), pass.key, picture, options);
  }

  /** With the GM's key, a zip of a folder. */
  uploadMarkdown(pass: Pass, zip: Blob, options?: UploadOptions): Promise<Reply<MarkdownImported>> {
    return this.#upload(at(pass, 'markdown/pieces'), pass.key, zip, options);
  }

  uploadTrack(
    pass: Pass,
    name: string,
    sound: Blob,
    options?: UploadOptions,
  ): Promise<Reply<{ id: string }>> {
    return this.#upload(at(pass, 'tracks/pieces', { name }), pass.key, sound, options);
  }

  /** A picture, a track or `log.md`. With `moment`, a picture as the replay has it. */
  download(pass: Pass, path: string, moment?: number): Promise<Reply<Blob>> {
    return this.#fetch(at(pass, path, { at: moment }), pass.key, {}, (response) => response.blob());
  }

  /** A handout's text, a sheet's notes or a note on the map. With `moment`, as the replay has it. */
  text(pass: Pass, path: string, moment?: number): Promise<Reply<LongText>> {
    return this.#call(at(pass, path, { at: moment }), pass.key);
  }

  /** What the journal's routes give besides texts: the listing, a search, a page's context. */
  journal<Body>(pass: Pass, path: string, query: Query = {}): Promise<Reply<Body>> {
    return this.#call(at(pass, path, query), pass.key);
  }

  contents(pass: Pass): Promise<Reply<Contents>> {
    return this.#call(at(pass, 'contents'), pass.key);
  }

  outline(pass: Pass): Promise<Reply<Outline>> {
    return this.#call(at(pass, 'outline'), pass.key);
  }

  momentAt(pass: Pass, time: number): Promise<Reply<{ moment: number }>> {
    return this.#call(at(pass, 'moment', { time }), pass.key);
  }

  timeline(pass: Pass, moment: number): Promise<Reply<Happening[]>> {
    return this.#call(at(pass, 'timeline', { at: moment }), pass.key);
  }

  reel(pass: Pass, moment: number): Promise<Reply<Reel>> {
    return this.#call(at(pass, 'replay', { at: moment }), pass.key);
  }

  /** `since` is the id of a feed entry. */
  recap(pass: Pass, since?: string): Promise<Reply<Recap>> {
    return this.#call(at(pass, 'recap', { since }), pass.key);
  }

  /** The feed entry that the seat is known to have seen, for a browser that knows none itself. */
  lastRead(pass: Pass): Promise<Reply<{ entry: string | null }>> {
    return this.#call(at(pass, 'last-read'), pass.key);
  }

  ledger(pass: Pass, creature: string, count: string): Promise<Reply<Ledger>> {
    return this.#call(at(pass, 'ledger', { creature, count }), pass.key);
  }

  /** To one of the moments of the GM's own replay. */
  rewind(pass: Pass, moment: number): Promise<Reply<object>> {
    return this.#call(at(pass, 'rewinds'), pass.key, { moment });
  }

  /** Without the host key, the file lacks what players keep from the GM. */
  exportTable(pass: Pass, hostKey: string | null): Promise<Reply<Blob>> {
    const headers = { [HOST_KEY]: encodeURIComponent(hostKey ?? '') };
    return this.#fetch(at(pass, 'file'), pass.key, { headers }, (response) => response.blob());
  }

  importTable(
    hostKey: string | null,
    file: Blob,
    options?: UploadOptions,
  ): Promise<Reply<MadeTable>> {
    return this.#upload('/imports/pieces', hostKey, file, options);
  }

  copyTable(pass: Pass, hostKey: string | null): Promise<Reply<MadeTable>> {
    return this.#call(at(pass, 'copies'), pass.key, { hostKey });
  }

  deleteTable({ table, key }: Pass): Promise<Reply<null>> {
    return this.#fetch(`/tables/${encodeURIComponent(table)}`, key, { method: 'DELETE' }, () =>
      Promise.resolve(null),
    );
  }

  /** For a table's routes that only a late part of the app asks, and describes, as `PrepApi` does. */
  at(pass: Pass, path: string): Route {
    const [address, { key }] = [at(pass, path), pass];
    return {
      call: (body, method) => this.#call(address, key, body, method),
      upload: (file, options) => this.#upload(`${address}/pieces`, key, file, options),
      file: (body) => this.#fetch(address, key, posting(body), (response) => response.blob()),
    };
  }

  #upload<Body>(
    path: string,
    key: string | null,
    file: Blob,
    options?: UploadOptions,
  ): Promise<Reply<Body>> {
    // Loaded late, since most visits upload nothing.
    return this.#onWrite(
      import('./upload.ts').then(({ upload }) =>
        upload<Body>(`${this.#origin}/api${path}`, key, file, options),
      ),
    );
  }

  #call<Body>(
    path: string,
    key: string | null,
    body?: object,
    method = body ? 'POST' : 'GET',
  ): Promise<Reply<Body>> {
    return this.#fetch(
      path,
      key,
      { ...(body && posting(body)), method },
      (response) => response.json() as Promise<Body>,
    );
  }

  #fetch<Body>(
    path: string,
    key: string | null,
    request: Sending,
    read: (response: Response) => Promise<Body>,
  ): Promise<Reply<Body>> {
    const reply = this.#exchange(path, key, request, read);
    return (request.method ?? 'GET') === 'GET' ? reply : this.#onWrite(reply);
  }

  async #exchange<Body>(
    path: string,
    key: string | null,
    request: Sending,
    read: (response: Response) => Promise<Body>,
  ): Promise<Reply<Body>> {
    try {
      const headers = {
        ...request.headers,
        ...(key && { authorization: `Bearer ${encodeURIComponent(key)}` }),
      };
      const response = await fetch(`${this.#origin}/api${path}`, { ...request, headers });
      if (response.ok) return { ok: true, body: await read(response) };
      const { status } = response;
      const problem = (await response.json().catch(() => null)) as Problem | null;
      if (problem) return { ok: false, status, reason: problem.error };
      if (status === 413) return { ok: false, status, reason: PROXY_LIMIT };
    } catch {
      // It is the same to a user as a proxy's own page of error.
    }
    return { ok: false, status: 0, reason: UNREACHABLE };
  }
}
