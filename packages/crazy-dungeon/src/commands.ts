import { z } from 'zod';
import { characterCommands } from './characters/commands.ts';
import { checkCommands } from './checks/commands.ts';
import { gearCommands } from './gear/commands.ts';
import { magicCommands } from './magic/commands.ts';
import { monsterCommands } from './monsters/commands.ts';
import { overrideCommands } from './overrides/commands.ts';
import { rankCommands } from './ranks/commands.ts';
import { settingCommands } from './settings/commands.ts';
import { timeCommands } from './time/commands.ts';
import { tradeCommands } from './trade/commands.ts';

export const commands = z.discriminatedUnion(
  'type',
  [
    ...overrideCommands,
    ...magicCommands,
    ...checkCommands,
    ...rankCommands,
    ...characterCommands,
    ...gearCommands,
    ...tradeCommands,
    ...timeCommands,
    ...monsterCommands,
    ...settingCommands,
  ],
  'is not a known command',
);

export type DungeonCommand = z.infer<typeof commands>;
