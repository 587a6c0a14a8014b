// What the GM chooses from when adding a modifier or a condition.
export const MODIFIER_SPANS = {
  roll: 'for one roll',
  round: 'for this round',
  removed: 'until removed',
} as const;

export const TIME_UNITS = ['rounds', 'minutes', 'hours'] as const;

export const EFFECT_NAME_LENGTH = 30;

export const OTHER_CONDITION = {
  name: 'Something else',
  text: 'A reminder for the whole table. It changes no roll.',
};

/** One game's own part of them. */
export interface RulingChoices {
  /** What a modifier can bear on, in words. The first is the usual one. */
  targets: Record<string, string>;
  /** `other` is one in the GM's own words. `brief` ones usually last some rounds. */
  conditions: Record<string, { name: string; text: string; art?: string; brief?: true }>;
}
