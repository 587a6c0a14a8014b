export const RACES = {
  human: { name: 'Human' },
  elf: { name: 'Elf' },
  dwarf: { name: 'Dwarf' },
  halfling: { name: 'Halfling' },
} as const;

export type RaceId = keyof typeof RACES;

export const RACE_IDS = Object.keys(RACES) as RaceId[];
