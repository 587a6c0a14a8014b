import { PHASES, POOL_DIE } from '@dodeca/crazy-dungeon/public';
import type { Glossary } from '../../table/glossary/glossary.svelte.ts';
import { COMMON_TERMS } from '../adventuring/glossary.ts';

const phases = PHASES.filter(({ mark }) => mark).map(
  ({ mark, name }, index, all): [string, string] => [
    mark,
    `${name}: phase ${index + 1} of the ${all.length} in a round.`,
  ],
);

export const glossary: Glossary = {
  terms: {
    ...COMMON_TERMS,
    ...Object.fromEntries(phases),
    HP: 'Hit Points: how much damage a creature can take. At 0 it falls.',
    TN: 'Target Number: a roll succeeds by beating it. To equal it is to fail.',
    Str: 'Strength: so many d12s are rolled for a melee attack.',
    Dex: 'Dexterity: so many d12s are rolled for a missile attack, and for defence.',
    Spi: 'Spirit: so many d12s are rolled for a check of it.',
  },
  severalDice: (sides) =>
    sides === POOL_DIE
      ? 'An attack, a defence or a check keeps the best, and damage adds them up.'
      : 'They are added up.',
};
