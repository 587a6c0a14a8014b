import type { ReserveView, TalentView } from '@dodeca/adventuring/public';
import { clawsLeft } from '../combat/price.ts';
import type { Hero } from '../creatures/sheet.ts';
import { wholeRank } from '../creatures/traits.ts';
import { barToCasting, castsLeft, castsOf, timesLearned, wields } from '../magic/casts.ts';
import { SNEAK_DICE, WRAVE_CLAW } from '../rule-numbers.ts';
import { spellTalent } from '../talents/own.ts';
import { type Spell, SPELL_IDS, type SpellId, SPELLS } from '../talents/spells.ts';
import { MOVES, POWERS, STAFFS, type Talent } from '../talents/talents.ts';

const talent = ({ name, art, text }: Talent, note: string): TalentView => ({
  name,
  art,
  text,
  note,
});

function spellView(hero: Hero, id: SpellId): TalentView[] {
  const spell: Spell = SPELLS[id];
  const times = timesLearned(hero, id);
  if (times <= 1) return times === 1 ? [talent(spell, 'Spell')] : [];
  const text = spell.again ? `${spell.text} For each further learning: ${spell.again}` : spell.text;
  return [talent({ ...spell, text }, `Spell, learnt ${times} times`)];
}

function inborn(hero: Hero): TalentView[] {
  if (hero.race === 'imp') {
    const text = 'One more die when you attack anything Large or Huge.';
    return [talent({ name: 'Against the big', art: 'imp-laugh', text }, 'Imp')];
  }
  if (hero.race !== 'wrave') return [];
  const text = `${SPELLS.claw.text} Each costs you ${WRAVE_CLAW.hp} HP, needs no staff and works in armour.`;
  const left = clawsLeft(hero);
  return [
    talent({ ...SPELLS.claw, name: 'Wrave’s Claw', text }, `${left} of ${WRAVE_CLAW.casts} left`),
  ];
}

const SNEAK_ATTACK: Talent = {
  name: 'Sneak attack',
  art: 'backstab',
  text: `Your first attack on a foe that is unaware of you does ${SNEAK_DICE} more damage.`,
};

export function talentViews(hero: Hero): TalentView[] {
  const { role, move, power, favoredEnemy, staff } = hero;
  const prey = favoredEnemy && `Power, against the ${favoredEnemy} type`;
  return [
    ...(role === 'thief' ? [talent(SNEAK_ATTACK, 'Thief')] : []),
    ...(move ? [talent(MOVES[move], 'Move')] : []),
    ...(power ? [talent(POWERS[power], prey ?? 'Power')] : []),
    ...(staff ? [talent(STAFFS[staff], wields(hero, staff) ? 'Staff' : 'Not in hand')] : []),
    ...SPELL_IDS.flatMap((id) => spellView(hero, id)),
    ...(hero.ownSpells ?? []).map((spell) => talent(spellTalent(spell), 'Spell, this table’s own')),
    ...inborn(hero),
  ];
}

export function castsView(hero: Hero): ReserveView | null {
  const [left, most] = [castsLeft(hero), castsOf(hero)];
  if (most === 0) return null;
  const why = [
    `Rank ${wholeRank(hero)} + 1 = ${most} casts, shared by all spells. A rest brings them back.`,
    'Casting needs the staff, and no armour.',
  ];
  return { name: 'Casts', left, most, barred: barToCasting(hero), why };
}
