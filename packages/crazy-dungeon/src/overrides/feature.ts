import {
  checkedDamage,
  ifReadable,
  onHero,
  onSheet,
  overrideFeature,
  type Overrulable,
  setDamageSchema,
  tellDamageSet,
} from '@dodeca/adventuring';
import { countOf, type Lasting, POISONED, writeCount } from '@dodeca/adventuring/public';
import { gmOnly, refuse } from '@dodeca/engine';
import { type CreatureId, idSchema, strong } from '@dodeca/protocol';
import { z } from 'zod';
import { knockbackId } from '../combat/knockback.ts';
import { monsterAttacks } from '../combat/monster-attacks.ts';
import { mayBeShielded } from '../damage/armor-spell.ts';
import { type DamageFrame, hpAfter, landDamage } from '../damage/damage.ts';
import type { Effect } from '../effects/effect.ts';
import { EFFECT_LOOKS } from '../effects/view.ts';
import { ARMOR_IDS, type ArmorId } from '../gear/armor.ts';
import { ITEMS } from '../gear/items.ts';
import { castsOf } from '../magic/casts.ts';
import type { Dungeon, Feature } from '../play.ts';
import { RULING_CHOICES } from './choices.ts';
import { NUMBERS } from './numbers.ts';

function conditionOf(id: string, lasting: Lasting): [id: string, effect: Effect] {
  if (id === 'unaware') return [id, { kind: id, of: null, ...lasting }];
  if (id === 'knocked-back')
    return [knockbackId(false), { kind: id, missileClose: false, ...lasting }];
  return [POISONED, { kind: POISONED, ...lasting }];
}

const damageTo = (creature: CreatureId, amount: number): DamageFrame => ({
  type: 'damage',
  creature,
  amount,
  cause: { kind: 'gm' },
});

export const overrulable: Overrulable<Dungeon> = {
  ...EFFECT_LOOKS,
  choices: RULING_CHOICES,
  numbers: NUMBERS,
  conditionOf,
  barToNumber: ({ name, sheet }, number, value) =>
    number === 'casts-used' && sheet.kind === 'hero' && value > castsOf(sheet)
      ? `${name} has only ${castsOf(sheet)} casts between rests.`
      : null,
  woundOf(game, { id, sheet }, amount) {
    const damage = damageTo(id, amount);
    return mayBeShielded(game, damage) ? null : hpAfter(sheet, damage);
  },
  hurt(play, { id: creature }, amount, told) {
    if (told) landDamage(play, { creature, amount, cause: { kind: 'gm', told } });
    else play.push<DamageFrame>(damageTo(creature, amount));
  },
};

export const overrides = overrideFeature(overrulable);

const schemas = [
  setDamageSchema,
  z.strictObject({
    type: z.literal('set-armor'),
    creature: idSchema,
    armor: z.enum(ARMOR_IDS, 'is not one of the five suits').nullable(),
  }),
] as const;

type OverrideCommand = z.infer<(typeof schemas)[number]>;

type OverrideEvent =
  | {
      type: 'damage-set';
      creature: CreatureId;
      index: number;
      attack: string;
      from: string;
      to: string;
    }
  /** With `given`, the suit is new to the pack. */
  | { type: 'armor-set'; creature: CreatureId; armor: ArmorId | null; given: boolean };

/** What only this game's sheets have for the GM to set. */
export const ownOverrides: Feature<OverrideCommand, OverrideEvent> = {
  schemas,
  commands: {
    'set-damage': gmOnly((play, { creature, attack: id, damage }) => {
      const { name, sheet } = play.creature(creature);
      if (sheet.kind === 'hero') return refuse(`${name}’s damage comes from the weapon.`);
      const attacks = monsterAttacks(sheet.attacks);
      const index = attacks.findIndex((attack) => attack.id === id);
      const { name: attack, damage: from } =
        attacks[index] ?? refuse(`${name} has no such attack.`);
      const to = checkedDamage(damage);
      if (to !== from)
        play.record<OverrideEvent>({ type: 'damage-set', creature, index, attack, from, to });
    }),
    // A suit that the hero lacks comes with the order to wear it. The old one stays in the pack.
    'set-armor': gmOnly((play, { creature, armor }) => {
      const { name, sheet } = play.creature(creature);
      if (sheet.kind !== 'hero') return refuse(`${name} is a monster, and has no pack.`);
      const given = armor !== null && countOf(sheet.items, armor) === 0;
      if (armor !== sheet.armor)
        play.record<OverrideEvent>({ type: 'armor-set', creature, armor, given });
    }),
  },
  events: {
    'damage-set': {
      evolve: onSheet((sheet, { index, to }) => {
        const attack = sheet.kind === 'monster' && sheet.attacks[index];
        if (attack) attack.damage = to;
      }),
      tell: ifReadable(({ name }, { attack, from, to }) => tellDamageSet(name, attack, from, to)),
    },
    'armor-set': {
      evolve: onHero((hero, { armor, given }) => {
        if (armor && given) writeCount(hero.items, armor, 1);
        hero.armor = armor;
      }),
      tell({ creature, armor, given }, lens) {
        const who = strong(lens.who(creature)?.name ?? '');
        if (!armor) return { line: ['The GM takes off ', who, '’s armour'] };
        return {
          line: [
            'The GM puts ',
            who,
            given ? ' in a new suit of ' : ' in ',
            strong(ITEMS[armor].name),
          ],
        };
      },
    },
  },
};
