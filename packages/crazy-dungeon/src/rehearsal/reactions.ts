// Whether a reaction is worth its cast.
import type { WarlockFrame } from '../combat/frames.ts';
import { afterArmor } from '../combat/strike.ts';
import type { Hero } from '../creatures/sheet.ts';
import { afterArmorSpell } from '../damage/armor-spell.ts';
import type { ArmorFrame } from '../damage/damage.ts';
import { ARMOR_SPELL } from '../rule-numbers.ts';
import type { SpellId } from '../talents/spells.ts';
import type { Scene } from './scene.ts';

const GREAT_SPELLS: SpellId[] = ['burst', 'heal', 'summon'];
const LIKELY_DICE = 2;

export const hasBetterUse = ({ spells }: Hero): boolean =>
  spells.some((spell) => GREAT_SPELLS.includes(spell));

/** When it keeps a hero up, or when all of it counts for one who is then badly hurt. */
export function armorPays({ game }: Scene, { damage: { creature, amount } }: ArmorFrame): boolean {
  const victim = game.creatures[creature]?.sheet;
  if (victim?.kind !== 'hero' || afterArmorSpell(amount) >= victim.hp) return false;
  return amount >= victim.hp || (amount >= ARMOR_SPELL && 2 * (victim.hp - amount) <= victim.maxHp);
}

/** When the dice should fell what the hit alone would not, or the cast has no better use. */
export function warlockPays({ game, actor }: Scene, { hit }: WarlockFrame): boolean {
  const hp = game.creatures[hit.strike.target]?.sheet.hp ?? 0;
  const left = hp - afterArmor(hit.roll.total, hit.strike);
  if (left <= 0 || actor.sheet.kind !== 'hero') return false;
  return left <= LIKELY_DICE || !hasBetterUse(actor.sheet);
}
