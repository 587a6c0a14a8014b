import { assemble } from '@dodeca/adventuring';
import { characters } from './characters/feature.ts';
import { checks } from './checks/feature.ts';
import { combat } from './combat/feature.ts';
import type { DungeonCommand } from './commands.ts';
import { events } from './events.ts';
import { gear, trade } from './gear/feature.ts';
import { magic } from './magic/feature.ts';
import { monsters } from './monsters/feature.ts';
import { overrides } from './overrides/feature.ts';
import type { Dungeon } from './play.ts';
import { ranks } from './ranks/feature.ts';
import { settings } from './settings/feature.ts';
import { time } from './time/feature.ts';

export const assembled = assemble<Dungeon, DungeonCommand>({
  events,
  features: [
    combat,
    magic,
    gear,
    trade,
    checks,
    ranks,
    characters,
    time,
    monsters,
    settings,
    overrides,
  ],
  handlers: {
    ...magic.handlers,
    ...gear.handlers,
    ...trade.handlers,
    ...checks.handlers,
    ...ranks.handlers,
    ...characters.handlers,
    ...time.handlers,
    ...monsters.handlers,
    ...settings.handlers,
    ...overrides.handlers,
  },
  procedures: { ...combat.procedures, ...magic.procedures, ...checks.procedures },
});
