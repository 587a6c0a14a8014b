/** The rulings that a GM can change for one table. */
export interface Options {
  restRestoresHp: boolean;
  /** A bundle of ammunition is half an item, and not a whole one. */
  lightAmmunition: boolean;
  askAtTies: boolean;
  /** Divine Intervention answers any die that shows 1, and not only the kept one. */
  anyOneIntervenes: boolean;
  /** Claw and Burst roll Mind. */
  mindForSpells: boolean;
}

export const USUAL_OPTIONS: Options = {
  restRestoresHp: true,
  lightAmmunition: false,
  askAtTies: false,
  anyOneIntervenes: false,
  mindForSpells: false,
};

export type OptionId = keyof Options;
export const OPTION_IDS = Object.keys(USUAL_OPTIONS) as OptionId[];
