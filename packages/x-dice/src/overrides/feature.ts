import {
  checkedDamage,
  ifReadable,
  onSheet,
  overrideFeature,
  type Overrulable,
  setDamageSchema,
  tellDamageSet,
} from '@dodeca/adventuring';
import { gmOnly, refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { z } from 'zod';
import { land } from '../damage/feature.ts';
import { woundOf } from '../damage/wound.ts';
import { RULING_CHOICES } from '../effects/conditions.ts';
import { EFFECT_LOOKS } from '../effects/view.ts';
import type { Feature, XDice } from '../play.ts';
import { NUMBERS } from './numbers.ts';

export const overrulable: Overrulable<XDice> = {
  ...EFFECT_LOOKS,
  choices: RULING_CHOICES,
  numbers: NUMBERS,
  conditionOf: (id, lasting) => [id, { kind: id, ...lasting }],
  woundOf(_game, victim, amount) {
    const { from, to, health } = woundOf(victim, amount);
    return { from, to, health };
  },
  hurt: (play, victim, amount) => land(play, woundOf(victim, amount)),
};

export const overrides = overrideFeature(overrulable);

const schemas = [setDamageSchema] as const;

type OverrideCommand = z.infer<(typeof schemas)[number]>;

type OverrideEvent = { type: 'damage-set'; creature: CreatureId; from: string; to: string };

/** What only this game's sheets have for the GM to set. */
export const ownOverrides: Feature<OverrideCommand, OverrideEvent> = {
  schemas,
  commands: {
    'set-damage': gmOnly((play, { creature, damage }) => {
      const { name, sheet } = play.creature(creature);
      if (sheet.kind === 'hero') refuse(`${name}’s damage comes from the Hit Dice.`);
      const to = checkedDamage(damage);
      if (to !== sheet.damage)
        play.record<OverrideEvent>({ type: 'damage-set', creature, from: sheet.damage, to });
    }),
  },
  events: {
    'damage-set': {
      evolve: onSheet((sheet, { to }) => Object.assign(sheet, { damage: to })),
      tell: ifReadable(({ name }, { from, to }) => tellDamageSet(name, 'attack', from, to)),
    },
  },
};
