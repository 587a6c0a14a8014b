import { inHalves, signed } from '@dodeca/adventuring/public';
import { dexterityPenalties } from '../rolls/penalties.ts';
import { FULL_LOAD_PENALTY } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';
import { ARMOR } from './armor.ts';
import { countOf } from './items.ts';
import { capacityOf, isFullyLoaded, loadOf } from './load.ts';
import type { Bearer } from './pack.ts';
import type { Prospect } from './prospects.ts';
import { barToWielding, WEAPON_IDS, WEAPONS } from './weapons.ts';

export interface Consequences {
  changes: { name: string; from: string; to: string }[];
  warnings: string[];
}

const FIGURES: Record<string, (bearer: Bearer, options: Options) => string> = {
  Load: (bearer, options) => `${inHalves(loadOf(bearer, options))} of ${capacityOf(bearer)}`,
  'Armour stops': ({ armor }) => String(armor ? ARMOR[armor].stops : 0),
  'Dexterity rolls': (bearer, options) =>
    signed(dexterityPenalties(bearer, options).reduce((sum, { amount }) => sum + amount, 0)) ||
    '±0',
  Gold: ({ gold }) => `${gold} gp`,
};

/** All that holds a bearer back. What is new after a change is worth a warning. */
function drawbacks(bearer: Bearer, options: Options): string[] {
  const { role, armor, items } = bearer;
  const caster = role === 'magic-user';
  const weight = armor ? ARMOR[armor].weight : 'light';
  return [
    isFullyLoaded(bearer, options) &&
      `A full load: ${signed(FULL_LOAD_PENALTY)} on every Dexterity roll.`,
    caster && armor && 'No spells in armour.',
    caster && countOf(items, 'staff') === 0 && 'No spells without the staff, nor its ability.',
    weight !== 'light' && `Sneaking, climbing and swimming are far harder in ${weight} armour.`,
    weight !== 'light' &&
      (role === 'thief' || role === 'hunter') &&
      'The Role’s +1 on its skills needs light armour or none.',
    ...WEAPON_IDS.map((id) => {
      const bar = countOf(items, id) > 0 && barToWielding(bearer, WEAPONS[id]);
      return bar && `${WEAPONS[id].name}: ${bar.replace(/^./, (first) => first.toLowerCase())}.`;
    }),
  ].filter((words) => typeof words === 'string');
}

export function consequencesOf({ before, after }: Prospect, options: Options): Consequences {
  const known = drawbacks(before, options);
  return {
    changes: Object.entries(FIGURES)
      .map(([name, read]) => ({ name, from: read(before, options), to: read(after, options) }))
      .filter(({ from, to }) => from !== to),
    warnings: drawbacks(after, options).filter((words) => !known.includes(words)),
  };
}
