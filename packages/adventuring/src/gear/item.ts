export interface Item {
  name: string;
  art: string;
  /** In gold pieces, for a bundle where there is one. */
  price: number;
  /** How many items it counts as, for a bundle where there is one. */ load?: number;
  /** For things sold several at a time and counted singly. */
  bundle?: { pieces: number; plural: string };
  /** What it is good for, where its numbers do not say. */
  words?: string;
  /** For things that hold water. */
  loadWhenFull?: number;
  light?: { hours: number };
}
