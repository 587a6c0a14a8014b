import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import {
  FILE_BYTES,
  MONSTER_LIMITS,
  monstersJson,
  type MonsterFormat,
} from '@dodeca/adventuring/public';
import { MONSTER_FORMAT as crazyDungeon } from '@dodeca/crazy-dungeon/public';
import { openMonsterFile } from '@dodeca/monster-files';
import { counted } from '@dodeca/protocol';
import { MONSTER_FORMAT as xDice } from '@dodeca/x-dice/public';
import { Command, Option } from 'commander';
import { unreadable } from './unreadable.ts';

/** Stops one byte past the limit, so that a huge file is refused as quickly as a large one. */
async function bytesOf(file: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(file, { end: FILE_BYTES }));
  } catch (error) {
    throw unreadable(file, error);
  }
}

const FORMATS: Record<string, MonsterFormat> = { 'crazy-dungeon': crazyDungeon, 'x-dice': xDice };

async function show(file: string, { rules, json }: { rules: string; json?: true }): Promise<void> {
  const format = FORMATS[rules];
  if (!format) throw new Error(`There is no rule set called "${rules}".`);
  const reading = await openMonsterFile(format, await bytesOf(file));
  if (!reading.ok) throw new Error([`${file} cannot be imported.`, ...reading.problems].join('\n'));
  const { monsters, warnings } = reading;
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  const total = counted(monsters.length, 'monster');
  console.log(
    json
      ? monstersJson(monsters).trimEnd()
      : [...monsters.map((each) => format.describe(each).join('\n')), total].join('\n\n'),
  );
}

export const monstersCommand = (): Command =>
  new Command('monsters')
    .description('Say what importing an .xlsx, CSV or JSON bestiary would give.')
    .argument(
      '<file>',
      `at most ${MONSTER_LIMITS.fileMegabytes} MB and ${MONSTER_LIMITS.monsters} monsters`,
    )
    .addOption(
      new Option('--rules <id>', 'the rule set')
        .choices(Object.keys(FORMATS))
        .makeOptionMandatory(),
    )
    .option('--json', 'print the monsters as one JSON document')
    .action(show);
