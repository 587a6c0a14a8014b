import { assemble } from '@dodeca/adventuring';
import type { XDiceCommand } from './commands.ts';
import { events } from './events.ts';
import type { XDice } from './play.ts';
import { characters } from './characters/feature.ts';
import { combat } from './combat/feature.ts';
import { exploring } from './exploring/feature.ts';
import { gear } from './gear/feature.ts';
import { levels } from './levels/feature.ts';
import { magic } from './magic/feature.ts';
import { monsters } from './monsters/feature.ts';
import { overrides } from './overrides/feature.ts';
import { settings } from './settings/feature.ts';
import { tables } from './tables/feature.ts';
import { time } from './time/feature.ts';
import { trade } from './trade/feature.ts';

export const assembled = assemble<XDice, XDiceCommand>({
  events,
  features: [
    combat,
    magic,
    exploring,
    gear,
    trade,
    levels,
    characters,
    time,
    monsters,
    settings,
    tables,
    overrides,
  ],
  handlers: {
    ...combat.handlers,
    ...magic.handlers,
    ...exploring.handlers,
    ...gear.handlers,
    ...trade.handlers,
    ...levels.handlers,
    ...characters.handlers,
    ...time.handlers,
    ...monsters.handlers,
    ...settings.handlers,
    ...tables.handlers,
    ...overrides.handlers,
  },
  procedures: { ...combat.procedures, ...magic.procedures, ...exploring.procedures },
});
