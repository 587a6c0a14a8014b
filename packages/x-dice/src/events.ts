import {
  bestiaryEvents,
  effectEvents,
  gearEvents,
  tradeEvents,
  type BestiaryEvent,
  type EffectEvent,
  type GearEvent,
  type TradeEvent,
} from '@dodeca/adventuring';
import { characterEvents, type CharacterEvent } from './characters/events.ts';
import { combatEvents, type CombatEvent } from './combat/events.ts';
import { damageEvents, type DamageEvent } from './damage/events.ts';
import type { Effect } from './effects/effect.ts';
import type { EventTable } from './event-table.ts';
import { exploringEvents, type ExploringEvent } from './exploring/events.ts';
import { levelEvents, type LevelEvent } from './levels/events.ts';
import { magicEvents, type MagicEvent } from './magic/events.ts';
import { overrideEvents, type OverrideEvent } from './overrides/events.ts';
import { settingEvents, type SettingEvent } from './settings/events.ts';
import { tableEvents, type TableEvent } from './tables/events.ts';
import { timeEvents, type TimeEvent } from './time/events.ts';

export type XDiceEvent =
  | EffectEvent<Effect>
  | BestiaryEvent
  | CharacterEvent
  | CombatEvent
  | DamageEvent
  | ExploringEvent
  | GearEvent
  | LevelEvent
  | MagicEvent
  | OverrideEvent
  | SettingEvent
  | TableEvent
  | TimeEvent
  | TradeEvent;

export const events: EventTable<XDiceEvent> = {
  ...effectEvents,
  ...bestiaryEvents,
  ...characterEvents,
  ...combatEvents,
  ...damageEvents,
  ...exploringEvents,
  ...gearEvents,
  ...magicEvents,
  ...overrideEvents,
  ...settingEvents,
  ...tableEvents,
  ...timeEvents,
  ...tradeEvents,
  // After trade's, since looted gold counts for XP here.
  ...levelEvents,
};
