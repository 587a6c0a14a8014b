import { type EffectEvent, effectEvents } from '@dodeca/adventuring';
import type { Effect } from './effects/effect.ts';
import type { EventTable } from './event-table.ts';
import { type CharacterEvent, characterEvents } from './characters/events.ts';
import { type CombatEvent, combatEvents } from './combat/events.ts';
import { type DamageEvent, damageEvents } from './damage/events.ts';
import { type ExploringEvent, exploringEvents } from './exploring/events.ts';
import { type GearEvent, gearEvents } from './gear/events.ts';
import { type LevelEvent, levelEvents } from './levels/events.ts';
import { type MagicEvent, magicEvents } from './magic/events.ts';
import { type MonsterEvent, monsterEvents } from './monsters/events.ts';
import { type OverrideEvent, overrideEvents } from './overrides/events.ts';
import { type SettingEvent, settingEvents } from './settings/events.ts';
import { type TableEvent, tableEvents } from './tables/events.ts';
import { type TimeEvent, timeEvents } from './time/events.ts';
import { type TradeEvent, tradeEvents } from './trade/events.ts';

export type XDiceEvent =
  | EffectEvent<Effect>
  | CharacterEvent
  | CombatEvent
  | DamageEvent
  | ExploringEvent
  | GearEvent
  | LevelEvent
  | MagicEvent
  | MonsterEvent
  | OverrideEvent
  | SettingEvent
  | TableEvent
  | TimeEvent
  | TradeEvent;

export const events: EventTable<XDiceEvent> = {
  ...effectEvents,
  ...characterEvents,
  ...combatEvents,
  ...damageEvents,
  ...exploringEvents,
  ...gearEvents,
  ...levelEvents,
  ...magicEvents,
  ...monsterEvents,
  ...overrideEvents,
  ...settingEvents,
  ...tableEvents,
  ...timeEvents,
  ...tradeEvents,
};
