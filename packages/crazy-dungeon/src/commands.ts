import {
  gearCommands,
  monsterSchemas,
  plainItemSchema,
  saveItemCommand,
  timeCommands,
  tradeCommands,
} from '@dodeca/adventuring/public';
import { z } from 'zod';
import { characterCommands } from './characters/commands.ts';
import { checkCommands } from './checks/commands.ts';
import { magicCommands } from './magic/commands.ts';
import { ownMonsterSchema } from './monsters/stat-block.ts';
import { overrideCommands } from './overrides/commands.ts';
import { rankCommands } from './ranks/commands.ts';
import { settingCommands } from './settings/commands.ts';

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
    saveItemCommand(plainItemSchema.omit({ id: true })),
    ...timeCommands,
    ...monsterSchemas(ownMonsterSchema),
    ...settingCommands,
  ],
  'is not a known command',
);

export type DungeonCommand = z.infer<typeof commands>;
