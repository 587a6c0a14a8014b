import { z } from 'zod';
import { characterCommands } from './characters/commands.ts';
import { combatCommands } from './combat/commands.ts';
import { exploringCommands } from './exploring/commands.ts';
import { gearCommands } from './gear/commands.ts';
import { levelCommands } from './levels/commands.ts';
import { magicCommands } from './magic/commands.ts';
import { monsterCommands } from './monsters/commands.ts';
import { overrideCommands } from './overrides/commands.ts';
import { settingCommands } from './settings/commands.ts';
import { tableCommands } from './tables/commands.ts';
import { timeCommands } from './time/commands.ts';
import { tradeCommands } from './trade/commands.ts';

export const commands = z.discriminatedUnion(
  'type',
  [
    ...overrideCommands,
    ...tableCommands,
    ...settingCommands,
    ...monsterCommands,
    ...timeCommands,
    ...characterCommands,
    ...levelCommands,
    ...tradeCommands,
    ...gearCommands,
    ...exploringCommands,
    ...magicCommands,
    ...combatCommands,
  ],
  'is not a known command',
);

export type XDiceCommand = z.infer<typeof commands>;
