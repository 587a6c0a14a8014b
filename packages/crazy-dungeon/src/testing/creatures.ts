// Plain creatures for tests: one die in every score, and nothing that the test does not name.
import { newMonster } from '../bestiary/entry.ts';
import { newHero } from '../creatures/heroes.ts';
import type { RoleId } from '../creatures/roles.ts';
import type { Scores } from '../creatures/scores.ts';
import type { Hero, Monster, StatBlock } from '../creatures/sheet.ts';
import type { WeaponId } from '../gear/weapons.ts';

type HeroTraits = Partial<Scores & Pick<Hero, 'race' | 'armor' | 'items' | 'hp'>> & {
  weapon?: WeaponId;
};
type MonsterTraits = Partial<Scores & Omit<StatBlock, 'name' | 'scores'>> & { damage?: string };

const scoresOf = ({
  strength = 1,
  dexterity = 1,
  mind = 1,
  spirit = 1,
}: Partial<Scores>): Scores => ({ strength, dexterity, mind, spirit });

const hero =
  (role: RoleId) =>
  (traits: HeroTraits = {}): Hero => {
    const { race = 'human', armor = null, weapon, hp } = traits;
    const items = { ...(weapon && { [weapon]: 1 }), ...(armor && { [armor]: 1 }), ...traits.items };
    const sheet = newHero({ role, race, scores: scoresOf(traits), gold: 0, armor, items });
    return { ...sheet, hp: hp ?? sheet.hp };
  };

export const fighter = hero('fighter');
export const thief = hero('thief');
export const hunter = hero('hunter');
export const magicUser = hero('magic-user');

export function monster(traits: MonsterTraits = {}): Monster {
  const { types = [], size = 'medium', hp = 20, armor = 0, wears, damage = '1d6' } = traits;
  const attacks = traits.attacks ?? [{ name: 'Bite', damage, class: 'melee' }];
  const scores = scoresOf(traits);
  return newMonster({ types, size, challengeRank: 1, scores, hp, armor, wears, attacks });
}
