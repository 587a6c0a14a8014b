import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { Uploads } from '../../shell/uploads/uploads.svelte.ts';
import type { MapDesk } from '../board/map-desk.svelte.ts';

class Importing {
  readonly uploads = new Uploads();
  /** Why a map was not imported, or what to know of one that was. */
  outcome = $state.raw<{ name: string; words: string[]; failed: boolean } | null>(null);

  /** With `scene`, the file is a picture for that scene. */
  async start(top: Tabletop, desk: MapDesk, file: File, scene?: string): Promise<void> {
    const { api, pass } = top.session;
    const { name } = file;
    [this.outcome, desk.listing] = [null, false];
    const reply = await this.uploads.send(file, (options) =>
      api.uploadMap(pass, { name, scene }, file, options),
    );
    if (!reply) return;
    const words = !reply.ok ? [reply.reason] : reply.body.guessed ? [] : reply.body.warnings;
    if (words.length > 0) this.outcome = { name, words, failed: !reply.ok };
    if (reply.ok) desk.mode = reply.body.guessed ? 'fit' : 'select';
  }
}

export const importing = new Importing();
