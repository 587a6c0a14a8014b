/** What every effect has. Each rule set adds the kinds that it knows. */
export interface Lasting {
  /** By the game clock; null when it has no set end. */
  until: number | null;
  /** The first roll that it changes uses it up. */
  once?: true;
  /** It counts in rounds, and ends with the fight at the latest. */
  inFight?: true;
}

/** Effects go by an id of their own: the same id again replaces one. */
export interface Affected<Effect extends Lasting = Lasting> {
  effects: Record<string, Effect>;
}

/** In the order of their ids, since a stored record may come back with its keys in another. */
export const listed = <Effect>(effects: Record<string, Effect>): [id: string, effect: Effect][] =>
  Object.entries(effects).sort(([a], [b]) => (a < b ? -1 : 1));

export const hasRunOut = ({ until }: Lasting, clock: number): boolean =>
  until !== null && until <= clock;
