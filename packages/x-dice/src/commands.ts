import {
  gearCommands,
  monsterSchemas,
  saveItemCommand,
  timeCommands,
  tradeCommands,
} from '@dodeca/adventuring/public';
import { z } from 'zod';
import { characterCommands } from './characters/commands.ts';
import { exploringCommands } from './exploring/commands.ts';
import { madeItemSchema } from './gear/power-schemas.ts';
import { levelCommands } from './levels/commands.ts';
import { wandCommands } from './magic/commands.ts';
import { ownMonsterSchema } from './monsters/own-monsters.ts';
import { overrideCommands } from './overrides/commands.ts';
import { settingCommands } from './settings/commands.ts';
import { tableCommands } from './tables/commands.ts';

export const commands = z.discriminatedUnion(
  'type',
  [
    ...overrideCommands,
    ...tableCommands,
    ...settingCommands,
    ...monsterSchemas(ownMonsterSchema),
    ...timeCommands,
    ...characterCommands,
    ...levelCommands,
    ...tradeCommands,
    ...gearCommands,
    saveItemCommand(madeItemSchema),
    ...exploringCommands,
    ...wandCommands,
  ],
  'is not a known command',
);

export type XDiceCommand = z.infer<typeof commands>;
