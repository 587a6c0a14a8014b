import { setPack } from '@dodeca/adventuring';
import { isOwn, lotsOf, takeFrom, withLots } from '@dodeca/adventuring/public';
import { type ActionOption, counted, type CreatureId } from '@dodeca/protocol';
import type { Hero } from '../creatures/sheet.ts';
import { hasClass } from '../creatures/traits.ts';
import { land } from '../damage/feature.ts';
import { woundOf } from '../damage/wound.ts';
import { enchanted, type Enchanted } from '../gear/powers.ts';
import type { XDicePlay } from '../play.ts';
import { rollPool } from '../rolls/pool-roll.ts';
import { isWizard } from '../rolls/pools.ts';
import type { Spell } from '../spells/spell.ts';
import { findSpell, type ListedSpell } from '../tables/tables.ts';
import type { World } from '../world.ts';
import { barToCasting, barToSpeaking, reserveOf, rollMagicDice, spellsOf } from './caster.ts';
import type { MagicEvent } from './events.ts';

// Where a spell can come from: memory, a scroll, or a wand or a staff.

export interface Source {
  /** Of its option. */
  id: string;
  spell: ListedSpell;
  variant: NonNullable<ActionOption['variant']>;
  cost: string;
  /** The id of the item that it is in. */
  item?: string;
  barred: string | null;
  /** Spends what it takes, and says what that was; null when the spell is lost. */
  pay(play: XDicePlay): string | null;
}

interface Caster {
  creature: CreatureId;
  hero: Hero;
  world: World;
}

/** A reading that totals this or less is a catastrophe. */
const CATASTROPHE = 2;

function fromMemory({ creature, hero, world }: Caster, spell: ListedSpell): Source {
  const { magicPoints } = world.options;
  const { left } = reserveOf(hero, world);
  return {
    id: `cast-${spell.id}`,
    spell,
    variant: {
      family: 'spell',
      name: 'Cast a spell',
      label: magicPoints ? `${spell.name} · ${spell.level} MP` : spell.name,
    },
    cost: magicPoints
      ? `Uses ${spell.level} of your ${counted(left, 'Magic Point')}`
      : `Uses 1 of your ${counted(left, 'cast')}`,
    barred: barToCasting(hero, spell, world),
    pay(play) {
      const [mpSpent, castsUsed] = [hero.mpSpent + spell.level, hero.castsUsed + 1];
      play.record<MagicEvent>({ type: 'magic-spent', creature, mpSpent, castsUsed });
      return magicPoints ? counted(spell.level, 'Magic Point') : 'One cast';
    },
  };
}

/** Takes one piece from the pack, and puts back what is left of it. */
function spend(play: XDicePlay, { creature, hero }: Caster, { id, left }: Enchanted): void {
  const { taken, rest } = takeFrom(lotsOf(hero), id, 1);
  const worn = (left ?? 0) > 1 ? taken.map((lot) => ({ ...lot, spent: (lot.spent ?? 0) + 1 })) : [];
  setPack(play, creature, withLots(hero, [...rest, ...worn]));
}

/** Says whether the spell comes off. */
function read(play: XDicePlay, creature: CreatureId, spell: Spell): boolean {
  const roll = rollMagicDice(play, play.creature(creature), 'intelligence');
  const damage =
    roll.total <= CATASTROPHE ? rollPool(Math.ceil(spell.level / 2), [], play.dice) : null;
  const backlash = damage && { damage, wound: woundOf(play.creature(creature), damage.total) };
  play.record<MagicEvent>({ type: 'scroll-read', creature, spell: spell.name, roll, backlash });
  if (backlash) land(play, backlash.wound);
  return backlash === null;
}

function fromScroll(caster: Caster, scroll: Enchanted, spell: ListedSpell): Source {
  const { hero, world } = caster;
  const holy = spell.tradition === 'cleric';
  const able = holy ? hasClass(hero, 'cleric') : isWizard(hero, world);
  const unsure = !holy && !hero.spells.includes(spell.id);
  const unable = holy ? 'Only for a Cleric' : 'Needs Magic Dice from a class other than Cleric';
  return {
    id: `read-${scroll.id}`,
    spell,
    variant: { family: 'scroll', name: 'Read a scroll', label: scroll.name },
    cost: `Uses the scroll up${unsure ? `. MD are rolled, and ${CATASTROPHE} or less is a catastrophe` : ''}`,
    barred: able ? barToSpeaking(hero) : unable,
    pay(play) {
      spend(play, caster, scroll);
      return !unsure || read(play, caster.creature, spell) ? scroll.name : null;
    },
  };
}

const fromWand = (caster: Caster, wand: Enchanted, spell: ListedSpell): Source => ({
  id: `wield-${wand.id}`,
  spell,
  variant: { family: 'wand', name: 'Wand or staff', label: wand.name },
  cost:
    wand.left === 1
      ? 'Uses its last charge, and it crumbles'
      : `Uses 1 of its ${wand.left ?? 0} charges`,
  barred: !hasClass(caster.hero, 'magic-user')
    ? 'Only for a Magic User'
    : (wand.left ?? 0) > 0
      ? null
      : 'No charges left',
  pay(play) {
    spend(play, caster, wand);
    if (isOwn(wand.lot) && wand.lot.item.face) return wand.name;
    return `${wand.name}, ${counted(Math.max(0, (wand.left ?? 0) - 1), 'charge')} left`;
  },
});

export function sourcesOf(creature: CreatureId, hero: Hero, world: World): Source[] {
  const caster = { creature, hero, world };
  return [
    ...spellsOf(hero, world).map((spell) => fromMemory(caster, spell)),
    ...enchanted(hero).flatMap((item) => {
      const spell = item.power.kind !== 'weapon' && findSpell(world, item.power.spell);
      if (!spell || !isOwn(item.lot)) return [];
      // The cards of an unidentified one name it by its face.
      const { id, face } = item.lot.item;
      const shown = face
        ? { ...spell, name: item.name, art: item.art, text: 'The GM says what comes of it.' }
        : spell;
      return {
        ...(item.power.kind === 'scroll' ? fromScroll : fromWand)(caster, item, shown),
        item: id,
      };
    }),
  ];
}
