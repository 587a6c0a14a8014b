import {
  type EffectEvent,
  effectEvents,
  type GearEvent,
  gearEvents,
  type TradeEvent,
  tradeEvents,
} from '@dodeca/adventuring';
import { type CharacterEvent, characterEvents } from './characters/events.ts';
import { type CheckEvent, checkEvents } from './checks/events.ts';
import { type CombatEvent, combatEvents } from './combat/events.ts';
import type { Effect } from './effects/effect.ts';
import type { EventTable } from './event-table.ts';
import { type MagicEvent, magicEvents } from './magic/events.ts';
import { type MonsterEvent, monsterEvents } from './monsters/events.ts';
import { type OverrideEvent, overrideEvents } from './overrides/events.ts';
import { type RankEvent, rankEvents } from './ranks/events.ts';
import { type SettingEvent, settingEvents } from './settings/events.ts';
import { type TimeEvent, timeEvents } from './time/events.ts';

export type DungeonEvent =
  | CharacterEvent
  | CheckEvent
  | CombatEvent
  | EffectEvent<Effect>
  | GearEvent
  | MagicEvent
  | MonsterEvent
  | OverrideEvent
  | RankEvent
  | SettingEvent
  | TimeEvent
  | TradeEvent;

export const events: EventTable<DungeonEvent> = {
  ...characterEvents,
  ...checkEvents,
  ...combatEvents,
  ...effectEvents,
  ...gearEvents,
  ...magicEvents,
  ...monsterEvents,
  ...overrideEvents,
  ...rankEvents,
  ...settingEvents,
  ...timeEvents,
  ...tradeEvents,
};
