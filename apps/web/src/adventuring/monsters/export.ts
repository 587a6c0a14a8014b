import { monstersCsv, monstersJson, type MonsterFormat } from '@dodeca/adventuring/public';

/** Safari reads the file some time after the click. */
const DOWNLOAD_MS = 60_000;

export function exportMonsters<Monster>(
  kept: MonsterFormat<Monster>,
  monsters: Monster[],
  format: 'csv' | 'json',
): void {
  const [text, type] =
    format === 'csv'
      ? [monstersCsv(kept, monsters), 'text/csv']
      : [monstersJson(monsters), 'application/json'];
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = `monsters.${format}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
