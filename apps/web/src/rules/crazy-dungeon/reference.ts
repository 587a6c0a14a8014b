import {
  ABILITY_TERMS,
  ARMS_TERMS,
  HERO_FILE,
  hpAfterRest,
  kitFor,
  OPTIONS,
  RULING_CHOICES,
} from '@dodeca/crazy-dungeon/public';
import type { Reference } from '../adventuring/adventure.ts';
import { worldOf } from './dungeon.ts';

export const reference: Reference = {
  checks: () => import('./cues.ts'),
  codex: () => import('./monsters/codex.ts'),
  kitOf: (top) => kitFor(worldOf(top).options),
  rulings: RULING_CHOICES,
  abilityTerms: ABILITY_TERMS,
  armsTerms: ARMS_TERMS,
  options: OPTIONS,
  reactions: 'Armor or the Warlock’s staff',
  restAt(top) {
    const { options } = worldOf(top);
    return {
      words: `Casts and Claws come back${options.restRestoresHp ? ', and all HP' : '. At this table, HP do not'}.`,
      hpOf: (hero) =>
        hpAfterRest(hero, options) === hero.hp ? null : `${hpAfterRest(hero, options)} HP`,
    };
  },
  die: 12,
  heroFile: HERO_FILE,
};
