import { SvelteMap } from 'svelte/reactivity';

const RETRY_MS = 5000;

/** The uploaded pictures of tokens. They need the table's key, so no `<img>` can fetch one itself. */
class Faces {
  #fetch: ((face: string) => Promise<Blob | null>) | undefined;
  readonly #asked: Record<string, boolean> = {};
  readonly #arrived = new SvelteMap<string, { url: string; bitmap: ImageBitmap }>();
  #watchers: (() => void)[] = [];

  comeFrom(fetch: (face: string) => Promise<Blob | null>): void {
    this.#fetch = fetch;
  }

  urlOf(face: string | null | undefined): string | undefined {
    return face ? this.#get(face)?.url : undefined;
  }

  bitmapOf(face: string | null): ImageBitmap | undefined {
    return face ? this.#get(face)?.bitmap : undefined;
  }

  /** Gives the function that stops the watching. */
  watch(arrived: () => void): () => void {
    this.#watchers.push(arrived);
    return () => (this.#watchers = this.#watchers.filter((each) => each !== arrived));
  }

  #get(face: string): { url: string; bitmap: ImageBitmap } | undefined {
    if (!this.#asked[face]) void this.#load(face);
    return this.#arrived.get(face);
  }

  async #load(face: string): Promise<void> {
    this.#asked[face] = true;
    const blob = await this.#fetch?.(face);
    if (!blob) {
      setTimeout(() => (this.#asked[face] = false), RETRY_MS);
      return;
    }
    this.#arrived.set(face, {
      url: URL.createObjectURL(blob),
      bitmap: await createImageBitmap(blob),
    });
    for (const arrived of this.#watchers) arrived();
  }
}

export const faces = new Faces();
