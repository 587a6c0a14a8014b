import type { Play } from '@dodeca/engine';
import type { EffectEvent } from '../effects/events.ts';
import type { OverrideEvent } from './events.ts';
import type { AnyEffect, Overruled } from './overrulable.ts';

export type OverridePlay = Play<
  Overruled['sheet'],
  OverrideEvent | EffectEvent<AnyEffect>,
  never,
  Overruled['world']
>;
