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
import { checks } from './checks/feature.ts';
import { combat } from './combat/feature.ts';
import type { Effect } from './effects/effect.ts';
import { madeItemSchema } from './gear/item-schemas.ts';
import { kitFor } from './gear/kit.ts';
import { bonds } from './magic/bonds.ts';
import { boostSpell } from './magic/boost.ts';
import { casts } from './magic/casting.ts';
import { contests } from './magic/contest.ts';
import { control } from './magic/control.ts';
import { dismissal } from './magic/dismissal.ts';
import { healSpell } from './magic/heal.ts';
import { illusionSpell } from './magic/illusion.ts';
import { ownSpells } from './magic/own-spells.ts';
import { summonSpell } from './magic/summon.ts';
import { ownMonsterSchema } from './monsters/own-monsters.ts';
import { veils } from './monsters/veils.ts';
import { overrides, ownOverrides } from './overrides/feature.ts';
import type { Dungeon } from './play.ts';
import { ranks } from './ranks/feature.ts';
import { OPTIONS } from './settings/options.ts';
import { ownTalents } from './talents/feature.ts';
import { time } from './time/feature.ts';
import { type World, worldFor } from './world.ts';

const kits = { kitOf: ({ options }: World) => kitFor(options) };

/** Options are listed, and upkeep is done, in this order. */
const FEATURES = [
  combat,
  abilities,
  reworking,
  casts,
  bonds,
  healSpell,
  summonSpell,
  illusionSpell,
  ownSpells,
  control,
  boostSpell,
  dismissal,
  contests,
  gearFeature(kits),
  tradeFeature(kits, madeItemSchema),
  pileTrapFeature(ABILITY_TERMS),
  checks,
  ranks,
  ownTalents,
  characters,
  time,
  bestiaryFeature(ownMonsterSchema),
  veils,
  settingsFeature(OPTIONS),
  overrides,
  ownOverrides,
] as const;

type Listed = (typeof FEATURES)[number];

export type DungeonCommand = FeatureCommand<Listed>;
export type DungeonEvent = FeatureEvent<Listed> | EffectEvent<Effect>;
export type DungeonFrame = FeatureFrame<Listed>;

export const { offers, ...assembled } = assemble<Dungeon, DungeonCommand>(FEATURES, worldFor);
