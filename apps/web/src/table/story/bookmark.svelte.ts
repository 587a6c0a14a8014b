import { createContext } from 'svelte';

/** Where the GM is in the story. */
export class Bookmark {
  /** The id of a note of the scene. */
  passage = $state<string | null>(null);
  /** Whether the story is on screen. */
  open = $state(false);

  turnTo(passage: string | null, open = true): void {
    [this.passage, this.open] = [passage, open];
  }
}

export const [useBookmark, provideBookmark] = createContext<Bookmark>();
