import type {
  Pass,
  PrepChoices,
  PrepListing,
  PrepPicks,
  PrepPlan,
  PrepPreview,
  PrepTaken,
} from '@dodeca/protocol';
import type { Api } from './api.ts';
import type { Reply } from './reply.ts';
import type { Route } from './route.ts';
import type { UploadOptions } from './upload.ts';

/** Making and taking packs, with the GM's pass. `pack` is a preview's id, or an adventure's. */
export class PrepApi {
  readonly #at: (path: string) => Route;

  constructor({ api, pass }: { api: Api; pass: Pass }) {
    this.#at = (path) => api.at(pass, path);
  }

  list(): Promise<Reply<PrepListing>> {
    return this.#at('prep').call();
  }

  plan(picks: PrepPicks): Promise<Reply<PrepPlan>> {
    return this.#at('prep/plans').call(picks);
  }

  make(pack: PrepPicks & { name: string }): Promise<Reply<Blob>> {
    return this.#at('prep/file').file(pack);
  }

  upload(file: Blob, options?: UploadOptions): Promise<Reply<PrepPreview>> {
    return this.#at('packs').upload(file, options);
  }

  preview(pack: string): Promise<Reply<PrepPreview>> {
    return this.#at(`packs/${pack}`).call();
  }

  /** The same `id` again takes nothing more. */
  take(pack: string, taking: PrepChoices & { id: string }): Promise<Reply<PrepTaken>> {
    return this.#at(`packs/${pack}/takings`).call(taking);
  }

  drop(pack: string): Promise<Reply<object>> {
    return this.#at(`packs/${pack}`).call({}, 'DELETE');
  }
}
