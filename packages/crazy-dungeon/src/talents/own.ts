// The spells and Powers that a GM has added. A hero holds copies of those that it knows.
import {
  type Ability,
  type AbilityTerms,
  type Castable,
  describeAbility,
  describeSpell,
  sameWord,
  scaleText,
  titled,
  whomOf,
  workingsText,
} from '@dodeca/adventuring/public';
import { ABILITY_TERMS } from '../abilities/terms.ts';
import type { SpellAttack } from './spells.ts';
import type { Talent } from './talents.ts';

export interface OwnSpell extends Castable {
  fromRank: number;
  /** With one, it is rolled to hit each target, and `does` comes after a hit. */
  attack?: SpellAttack;
}

export interface OwnPower extends Ability {
  id: string;
}

export interface OwnTalents {
  spells: OwnSpell[];
  powers: OwnPower[];
}

/** Of a hero or a build. Each is left out while there is none. */
export interface Taught {
  ownSpells?: OwnSpell[];
  ownPower?: OwnPower;
}

const NO_TALENTS: OwnTalents = { spells: [], powers: [] };

/** From the world, or from a view of it. */
export const ownTalentsOf = (world: { talents?: OwnTalents } | null): OwnTalents =>
  world?.talents ?? NO_TALENTS;

export const taught = (ownSpells: OwnSpell[] = [], ownPower?: OwnPower): Taught => ({
  ...(ownSpells[0] && { ownSpells }),
  ...(ownPower && { ownPower }),
});

export function withTaught<Holder extends Taught>(holder: Holder, to: Taught): Holder {
  const { ownSpells, ownPower, ...rest } = { ...holder, ...to };
  return { ...rest, ...taught(ownSpells, ownPower) } as Holder;
}

export const knows = ({ ownSpells = [] }: Taught, id: string): boolean =>
  ownSpells.some((each) => each.id === id);

/** One of a list that is the same talent: by its id, or from another table, by its name. */
export const counterpartOf = <One extends { id: string; name: string }>(
  one: One,
  list: One[],
): One | undefined =>
  list.find(({ id }) => id === one.id) ?? list.find(({ name }) => sameWord(name, one.name));

export const spellCount = ({ spells, ownSpells = [] }: Taught & { spells: string[] }): number =>
  spells.length + ownSpells.length;

export const SPELL_TERMS: AbilityTerms = {
  ...ABILITY_TERMS,
  scales: { 'plus-rank': 'plus Rank', 'plus-mind': 'plus Mind', 'per-rank': 'per Rank' },
};

/** With no full stop. */
export function ownSpellText(spell: OwnSpell): string {
  const { attack, does } = spell;
  if (!attack) return describeSpell(SPELL_TERMS, spell);
  const kind = titled(attack.class);
  const damage = [attack.damage, attack.of, 'damage'].filter(Boolean).join(' ');
  const after = does[0]
    ? `. On a hit, ${workingsText(SPELL_TERMS, does, 'the target', 'the caster')}`
    : '';
  return `A ${kind} attack on ${whomOf(spell)}, for ${damage}${scaleText(SPELL_TERMS, attack.scale)}${after}`;
}

export const spellTalent = (spell: OwnSpell): Talent => ({
  name: spell.name,
  art: spell.art,
  text: `${spell.text} ${ownSpellText(spell)}.`,
});

export function powerTalent(power: OwnPower): Talent {
  const { name, art = 'magic-swirl', text, does } = power;
  const flavour = text && does[0] ? `${text} ` : '';
  return { name, art, text: flavour + describeAbility(ABILITY_TERMS, power) };
}
