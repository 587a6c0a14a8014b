/** Unwinds the parser. `parseFormula` turns it into a result, so no caller ever sees one. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** A limit as a player would write it, whatever the machine's locale. */
export function withCommas(limit: number): string {
  return limit.toLocaleString('en-US');
}
