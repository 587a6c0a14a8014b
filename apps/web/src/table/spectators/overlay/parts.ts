/** What an overlay can show, by the word that switches each off in its link. */
export const PARTS = {
  round: 'The round',
  roll: 'The latest roll',
  health: 'The party’s health',
} as const;

export type Part = keyof typeof PARTS;

export const PART_IDS = Object.keys(PARTS) as Part[];

export function partsIn(search: string): Part[] {
  const off = new URLSearchParams(search).get('off')?.split(',') ?? [];
  return PART_IDS.filter((part) => !off.includes(part));
}
