import { scaled } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import { counted } from '@dodeca/protocol';
import type { Ability } from '../creatures/abilities.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { hasClass, modifierOf } from '../creatures/traits.ts';
import { modifiersOn, useUp } from '../effects/modifiers.ts';
import type { XDicePlay } from '../play.ts';
import { onEachDie, type PoolRoll, rollPool } from '../rolls/pool-roll.ts';
import { diceOf, isWizard } from '../rolls/pools.ts';
import type { Options } from '../settings/options.ts';
import { spellText } from '../spells/terms.ts';
import { type Edition, type ListedSpell, tablesOf } from '../tables/tables.ts';

// What a hero can cast, and with what.

type Setting = Edition & { options: Options };

/** The lowest first. A Cleric knows the whole list, up to the level of the Magic Dice. */
export function spellsOf(hero: Hero, world: Edition): ListedSpell[] {
  const { wizard, cleric } = tablesOf(world).spells;
  const md = hasClass(hero, 'cleric') ? diceOf(hero, 'md', world) : 0;
  const known = isWizard(hero, world) ? wizard.filter(({ id }) => hero.spells.includes(id)) : [];
  return [
    ...known.map((spell) => ({ ...spell, tradition: 'wizard' as const })),
    ...cleric
      .filter(({ level }) => level <= md)
      .map((spell) => ({ ...spell, tradition: 'cleric' as const })),
  ].sort((a, b) => a.level - b.level);
}

export function reserveOf(hero: Hero, world: Setting): { left: number; most: number } {
  const [most, spent] = world.options.magicPoints
    ? [hero.maxMp, hero.mpSpent]
    : [diceOf(hero, 'md', world), hero.castsUsed];
  return { left: Math.max(0, most - spent), most };
}

/** Magic Points are rolled with a level, so Magic Dice that come by an edit bring none. */
export const lacksPoints = ({ maxMp }: Hero, { options }: Setting): boolean =>
  options.magicPoints && maxMp === 0;

export const barToSpeaking = (hero: Hero): string | null =>
  hero.effects.silenced ? 'Silenced' : null;

export function barToCasting(
  hero: Hero,
  { tradition, level }: ListedSpell,
  world: Setting,
): string | null {
  if (tradition === 'wizard' && hero.armor) return 'Not in armour';
  if (lacksPoints(hero, world)) return 'No Magic Points until the next level';
  const { left } = reserveOf(hero, world);
  if (!world.options.magicPoints)
    return barToSpeaking(hero) ?? (left === 0 ? 'No casts left today' : null);
  return barToSpeaking(hero) ?? (left < level ? `Needs ${counted(level, 'Magic Point')}` : null);
}

/** With this caster's dice in it. A scroll or a wand has one die even for a user who has none. */
export function asCastBy(hero: Hero, spell: ListedSpell, world: Edition): ListedSpell {
  const md = Math.max(1, diceOf(hero, 'md', world));
  const perDie = spell.tradition === 'cleric' ? modifierOf(hero, 'wisdom') : 0;
  const does = scaled(spell.does, (scale) => ({
    times: scale === 'half-md' ? Math.ceil(md / 2) : md,
    bonuses: (dice) => [onEachDie('wisdom', perDie, dice)],
  }));
  return { ...spell, does };
}

export const spellSummary = (hero: Hero, spell: ListedSpell, world: Edition): string =>
  spell.does[0] ? spellText(asCastBy(hero, spell, world)) : spell.text.replace(/\.$/, '');

/** A check of all of a creature's MD, with an ability on each die. */
export function rollMagicDice(
  play: XDicePlay,
  roller: Creature<Sheet>,
  ability: Ability,
): PoolRoll {
  const { id, sheet } = roller;
  const md = diceOf(sheet, 'md', play.game.world);
  const own = onEachDie(ability, modifierOf(sheet, ability), md);
  const roll = rollPool(md, [own, ...modifiersOn(sheet, 'check')], play.diceOf(id, 'check'));
  useUp(play, roller, 'check');
  return roll;
}
