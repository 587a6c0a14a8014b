import { monstersCsv, monstersJson, type OwnMonster } from '@dodeca/crazy-dungeon/public';

/** Safari reads the file some time after the click. */
const DOWNLOAD_MS = 60_000;

const FORMATS = {
  csv: { type: 'text/csv', write: monstersCsv },
  json: { type: 'application/json', write: monstersJson },
};

export function exportMonsters(monsters: OwnMonster[], format: keyof typeof FORMATS): void {
  const { type, write } = FORMATS[format];
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([write(monsters)], { type }));
  link.download = `monsters.${format}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
