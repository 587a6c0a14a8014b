export interface Pack {
  gold: number;
  /** The suit that is worn. It is among the items too. */
  armor: 'leather' | 'chain' | 'plate' | null;
  items: Partial<Record<string, number>>;
  particulars: never[];
}
