import { type MonsterFormat, monstersCsv, monstersJson } from '@dodeca/adventuring/public';
import { saveFile } from '../../../ui/save-file.ts';

export function exportMonsters<Monster>(
  kept: MonsterFormat<Monster>,
  monsters: Monster[],
  format: 'csv' | 'json',
): void {
  const [text, type] =
    format === 'csv'
      ? [monstersCsv(kept, monsters), 'text/csv']
      : [monstersJson(monsters), 'application/json'];
  saveFile(`monsters.${format}`, new Blob([text], { type }));
}
