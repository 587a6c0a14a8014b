// Plain creatures for tests: one die in every score, and nothing that the test does not name.
import { newMonster } from '../bestiary/entry.ts';
import { newHero } from '../creatures/new-hero.ts';
import type { RoleId } from '../creatures/roles.ts';
import type { Scores } from '../creatures/scores.ts';
import type { Hero, Monster, StatBlock } from '../creatures/sheet.ts';
import type { WeaponId } from '../gear/weapons.ts';

type HeroTraits = Partial<Scores & Omit<Hero, 'scores' | 'role'>> & {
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
    const {
      race = 'human',
      armor = null,
      weapon,
      strength,
      dexterity,
      mind,
      spirit,
      ...rest
    } = traits;
    const items = {
      ...(weapon && { [weapon]: 1 }),
      ...(armor && { [armor]: 1 }),
      ...(traits.staff && { staff: 1 }),
      ...traits.items,
    };
    const scores = scoresOf({ strength, dexterity, mind, spirit });
    return newHero({ role, race, scores, gold: 0, armor, ...rest, items });
  };

export const fighter = hero('fighter');
export const thief = hero('thief');
export const hunter = hero('hunter');
export const magicUser = hero('magic-user');

export function monster(traits: MonsterTraits = {}): Monster {
  const { types = [], size = 'medium', hp = 20, armor = 0, wears, damage = '1d6' } = traits;
  const attacks = traits.attacks ?? [{ name: 'Bite', damage, class: 'melee' }];
  const scores = scoresOf(traits);
  return newMonster({
    types,
    size,
    challengeRank: 1,
    scores,
    hp,
    armor,
    wears,
    attacks,
    ...(traits.abilities && { abilities: traits.abilities }),
  });
}
