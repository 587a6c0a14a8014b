export const RACES = {
  human: { name: 'Human', art: 'barbute' },
  elf: { name: 'Elf', art: 'woman-elf-face' },
  dwarf: { name: 'Dwarf', art: 'dwarf-face' },
  halfling: { name: 'Halfling', art: 'hobbit-door' },
} as const;

export type RaceId = keyof typeof RACES;

export const RACE_IDS = Object.keys(RACES) as RaceId[];
