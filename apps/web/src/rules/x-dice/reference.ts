import {
  ABILITY_TERMS,
  ARMS_TERMS,
  HERO_FILE,
  type HeroView,
  kitFor,
  OPTIONS,
  poolText,
  RULING_CHOICES,
} from '@dodeca/x-dice/public';
import type { Reference } from '../adventuring/adventure.ts';
import { worldOf } from './x-table.ts';

export const reference: Reference = {
  MagicFields: () => import('./magic/MagicFields.svelte'),
  checks: () => import('./cues.ts'),
  codex: () => import('./monsters/codex.ts'),
  kitOf: (top) => kitFor(worldOf(top).edited),
  rulings: RULING_CHOICES,
  abilityTerms: ABILITY_TERMS,
  armsTerms: ARMS_TERMS,
  options: OPTIONS,
  reactions: null,
  restAt: (top) => ({
    words: `${worldOf(top).options.magicPoints ? 'Magic Points' : 'Casts'} come back, and each hero heals a roll of Hit Dice.`,
    hpOf: ({ hp, maxHp, pools }: HeroView) =>
      hp < maxHp ? `${hp} + ${poolText(pools[0]?.dice ?? 1)} HP, up to ${maxHp}` : null,
  }),
  die: 6,
  heroFile: HERO_FILE,
};
