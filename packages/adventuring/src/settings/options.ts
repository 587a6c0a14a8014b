export interface Setting {
  label: string;
  /** The rule while it is so. */
  text: string;
}

export interface OptionWords {
  name: string;
  on: Setting;
  off: Setting;
}

/** The rulings of one game that a GM can change for a table. */
export interface OptionList<Id extends string> {
  ids: Id[];
  usual: Record<Id, boolean>;
  words: Record<Id, OptionWords>;
}

export const settingOf = (words: OptionWords, on: boolean): Setting => (on ? words.on : words.off);
