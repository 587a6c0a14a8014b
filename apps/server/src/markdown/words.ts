/** So that a report stays short. */
const NAMED = 20;

export const inFigures = (count: number): string => count.toLocaleString('en');

/** One line about some files, or none if there are none. `one` or `many` follows their count. */
export function lineAbout(paths: string[], one: string, many: string, most = NAMED): string[] {
  if (paths.length === 0) return [];
  const others = paths.length > most ? ` and ${inFigures(paths.length - most)} more` : '';
  const count = `${inFigures(paths.length)} ${paths.length === 1 ? one : many}`;
  return [`${count}: ${paths.slice(0, most).join(', ')}${others}.`];
}
