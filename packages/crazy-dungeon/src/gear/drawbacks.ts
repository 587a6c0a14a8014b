import { countOf, signed } from '@dodeca/adventuring/public';
import { FULL_LOAD_PENALTY } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';
import { ARMOR } from './armor.ts';
import type { Bearer } from './bearer.ts';
import { isFullyLoaded } from './load.ts';
import { barToWielding, WEAPON_IDS, WEAPONS } from './weapons.ts';

export function packDrawbacks(bearer: Bearer, options: Options): string[] {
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
