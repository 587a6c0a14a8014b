/** The rulings that a GM can change for one table. */
export interface Options {
  /** Without them, a caster has as many casts a day as MD. */
  magicPoints: boolean;
}

export const USUAL_OPTIONS: Options = { magicPoints: true };
