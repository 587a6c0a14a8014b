import {
  assemble,
  bestiaryFeature,
  type FeatureCommand,
  type FeatureEvent,
  type FeatureFrame,
  gearFeature,
  pileTrapFeature,
  settingsFeature,
  tradeFeature,
} from '@dodeca/adventuring';
import type { EffectEvent } from '@dodeca/adventuring/public';
import { abilities, reworking } from './abilities/feature.ts';
import { ABILITY_TERMS } from './abilities/terms.ts';
import { characters } from './characters/feature.ts';
import { attacks, manoeuvres, usualAttack } from './combat/feature.ts';
import { damage } from './damage/feature.ts';
import type { Effect } from './effects/effect.ts';
import { effects } from './effects/feature.ts';
import { exploring } from './exploring/feature.ts';
import { kitFor } from './gear/kit.ts';
import { madeItemSchema } from './gear/power-schemas.ts';
import { levels } from './levels/feature.ts';
import { magic } from './magic/feature.ts';
import { wands } from './magic/wands.ts';
import { ownMonsterSchema } from './monsters/own-monsters.ts';
import { overrides, ownOverrides } from './overrides/feature.ts';
import type { XDice } from './play.ts';
import { OPTIONS } from './settings/options.ts';
import { tables } from './tables/feature.ts';
import { time } from './time/feature.ts';
import { type World, worldFor } from './world.ts';

const kits = { kitOf: ({ edited }: World) => kitFor(edited) };

/** Options are listed, and upkeep is done, in this order. */
const FEATURES = [
  usualAttack,
  abilities,
  reworking,
  magic,
  attacks,
  manoeuvres,
  wands,
  gearFeature(kits),
  tradeFeature(kits, madeItemSchema),
  pileTrapFeature(ABILITY_TERMS),
  // After trade, whose entry for looted gold it replaces: that counts for XP here.
  levels,
  exploring,
  characters,
  time,
  damage,
  effects,
  bestiaryFeature(ownMonsterSchema),
  settingsFeature(OPTIONS),
  tables,
  overrides,
  ownOverrides,
] as const;

type Listed = (typeof FEATURES)[number];

export type XDiceCommand = FeatureCommand<Listed>;
export type XDiceEvent = FeatureEvent<Listed> | EffectEvent<Effect>;
export type XDiceFrame = FeatureFrame<Listed>;

export const { offers, ...assembled } = assemble<XDice, XDiceCommand>(FEATURES, worldFor);
