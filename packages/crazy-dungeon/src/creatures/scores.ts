export const SCORE_IDS = ['strength', 'dexterity', 'mind', 'spirit'] as const;

export type Score = (typeof SCORE_IDS)[number];
export type Scores = Record<Score, number>;

export const SCORE_NAMES: Record<Score, string> = {
  strength: 'Strength',
  dexterity: 'Dexterity',
  mind: 'Mind',
  spirit: 'Spirit',
};
