export const CLASSES = {
  fighter: { name: 'Fighter', art: 'crossed-swords' },
  thief: { name: 'Thief', art: 'hood' },
  cleric: { name: 'Cleric', art: 'holy-symbol' },
  'magic-user': { name: 'Magic User', art: 'pointy-hat' },
} as const;

export type ClassId = keyof typeof CLASSES;

export const CLASS_IDS = Object.keys(CLASSES) as ClassId[];

export const TOP_LEVEL = 12;

/** The level in each class that a character has. */
export type Levels = Partial<Record<ClassId, number>>;

export const classesOf = (levels: Levels): ClassId[] => CLASS_IDS.filter((id) => levels[id]);
