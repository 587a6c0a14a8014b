import { abilityIdeas, marksOf, readOptions, withMonsterOf } from '@dodeca/adventuring';
import type { Order, Query, Rehearser, Tactics } from '@dodeca/engine';
import type { WarlockFrame } from '../combat/frames.ts';
import { pooledAttacks } from '../combat/options.ts';
import { HOLD } from '../combat/second-shot.ts';
import { afterArmor } from '../combat/strike.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { boostId } from '../creatures/traits.ts';
import { afterArmorSpell } from '../damage/armor-spell.ts';
import type { ArmorFrame } from '../damage/damage.ts';
import { CAST, KEEP } from '../damage/reactions.ts';
import type { DungeonEvent, DungeonFrame } from '../features.ts';
import { castsLeft } from '../magic/casts.ts';
import { ownMonsterSchema } from '../monsters/own-monsters.ts';
import { ARMOR_SPELL } from '../rule-numbers.ts';
import { OPTIONS } from '../settings/options.ts';
import { ownTalentsSchema } from '../talents/own-schemas.ts';
import type { SpellId } from '../talents/spells.ts';
import { NEW_WORLD, type World } from '../world.ts';
import { readEntrant } from './entrant.ts';
import { attackIdeas, best, ownSpellIdeas, type Situation, spellIdeas } from './ideas.ts';
import { readInstruction } from './instruction.ts';

// Whether a reaction is worth its cast.

const GREAT_SPELLS: SpellId[] = ['burst', 'heal', 'summon'];
const LIKELY_DICE = 2;

const hasBetterUse = ({ spells, ownSpells = [] }: Hero): boolean =>
  ownSpells.some(({ attack, does }) => attack ?? does[0]) ||
  spells.some((spell) => GREAT_SPELLS.includes(spell));

/** When it keeps a hero up, or when all of it counts for one who is then badly hurt. */
function armorPays({ game }: Situation, { damage: { creature, amount } }: ArmorFrame): boolean {
  const victim = game.creatures[creature]?.sheet;
  if (victim?.kind !== 'hero' || afterArmorSpell(amount) >= victim.hp) return false;
  return amount >= victim.hp || (amount >= ARMOR_SPELL && 2 * (victim.hp - amount) <= victim.maxHp);
}

/** When the dice should fell what the hit alone would not, or the cast has no better use. */
function warlockPays({ game, actor }: Situation, { hit }: WarlockFrame): boolean {
  const hp = game.creatures[hit.strike.target]?.sheet.hp ?? 0;
  const left = hp - afterArmor(hit.roll.total, hit.strike);
  if (left <= 0 || actor.sheet.kind !== 'hero') return false;
  return left <= LIKELY_DICE || !hasBetterUse(actor.sheet);
}

/** The answer to a question that offers targets. An order's second shot goes to its last. */
function aim(situation: Situation, { options, fallback }: Query, order: Order | null): string {
  const offered = (creature: string): boolean => options.some(({ id }) => id === creature);
  const wanted = order ? order.targets.slice(-1) : marksOf(situation).map(({ id }) => id);
  return [...wanted, HOLD].find(offered) ?? fallback;
}

const tactics: Tactics<Sheet, World, DungeonFrame> = {
  assumptions: [
    'Heroes gang up on the weakest foe. Monsters pick at random, and spare the fallen.',
    'Casts, abilities and ammunition go where they pay, with none kept back. No potion is used.',
  ],

  plan(situation, open) {
    const { sheet } = situation.actor;
    const marks = marksOf(situation);
    const spells =
      sheet.kind === 'hero'
        ? [...spellIdeas(situation, sheet, open), ...ownSpellIdeas(situation, sheet, open, marks)]
        : [];
    spells.push(...abilityIdeas(situation, open, marks));
    // It passes over a target that it cannot hurt.
    for (let first = 0; first < marks.length; first++) {
      const idea = best([...attackIdeas(situation, open, marks.slice(first)), ...spells]);
      if (idea && idea.worth > 0) return idea;
    }
    // A bonus that the estimates leave out may get through yet.
    return marks.length > 0 ? best(attackIdeas(situation, open, marks)) : null;
  },

  /** A cast that nothing else wants goes to Boost the attack. */
  deeds({ actor: { sheet }, game }, { action }) {
    if (sheet.kind !== 'hero' || sheet.spells.length === 0 || hasBetterUse(sheet)) return [];
    const planned = pooledAttacks(sheet, game.world.options).find(
      ({ attack }) => attack.id === action,
    )?.attack;
    const needed = planned?.price?.kind === 'cast' ? 1 : 0;
    return planned && castsLeft(sheet) > needed ? [boostId(planned.score)] : [];
  },

  answer(situation, query, order) {
    const { frame } = query;
    if (frame?.type === 'armor-offer') return armorPays(situation, frame) ? CAST : KEEP;
    if (frame?.type === 'warlock-offer') return warlockPays(situation, frame) ? CAST : KEEP;
    return aim(situation, query, order);
  },
};

export const rehearser: Rehearser<Sheet, DungeonEvent, World, DungeonFrame> = {
  tactics,
  world: (options, house) => ({
    ...NEW_WORLD,
    options: readOptions(OPTIONS, options),
    ...(house.value !== undefined && { talents: house.read(ownTalentsSchema) }),
  }),
  withMonster: withMonsterOf(ownMonsterSchema),
  entrant: readEntrant,
  instruction: readInstruction,
};
