import { saveFile } from '../../../ui/save-file.ts';

const TYPES = { csv: 'text/csv', json: 'application/json' };

type Format = keyof typeof TYPES;

/** Some monsters that can be saved as one file. */
export interface Exportable {
  which: string;
  count: number;
  textIn(format: Format): string;
}

export const saveMonsterFile = (text: string, format: Format): void =>
  saveFile(`monsters.${format}`, new Blob([text], { type: TYPES[format] }));
