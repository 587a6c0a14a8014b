import type { Creature, Moment } from '@dodeca/engine';
import { characters } from './characters/feature.ts';
import { checks } from './checks/feature.ts';
import { combat } from './combat/feature.ts';
import type { DungeonCommand } from './commands.ts';
import type { Sheet } from './creatures/sheet.ts';
import type { Feature, Handler, Offer, Procedure } from './feature.ts';
import { gear } from './gear/feature.ts';
import { magic } from './magic/feature.ts';
import { monsters } from './monsters/feature.ts';
import { overrides } from './overrides/feature.ts';
import type { DungeonFrame } from './play.ts';
import { ranks } from './ranks/feature.ts';
import { remembered } from './remembered.ts';
import { settings } from './settings/feature.ts';
import { time } from './time/feature.ts';
import { trade } from './trade/feature.ts';
import type { World } from './world.ts';

/** In the order in which their options are listed. */
export const FEATURES = [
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
];

const all: Feature<DungeonCommand, DungeonFrame> = {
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
};

export const handlerFor = ({ type }: DungeonCommand): Handler<DungeonCommand> => all.handlers[type];

export const procedureFor = ({ type }: DungeonFrame): Procedure<DungeonFrame> =>
  all.procedures[type];

/** One turn asks for these five times or so, from the plan to the act. */
export const turnOffers = remembered(
  (creature: Creature<Sheet>, world: World): readonly Offer[] => {
    const offers: Offer[] = [];
    for (const feature of FEATURES) offers.push(...(feature.options?.(creature, world) ?? []));
    return offers;
  },
);

export const deedOffers = (
  creature: Creature<Sheet>,
  world: World,
  moment: Moment,
  followers: Creature<Sheet>[],
): Offer[] =>
  FEATURES.flatMap((feature) => feature.deeds?.(creature, world, moment, followers) ?? []);
