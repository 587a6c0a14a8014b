import { onHero } from '@dodeca/adventuring';
import type { DamageRoll } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { ActionOption, Card, CreatureId, Line, PhaseId, Telling } from '@dodeca/protocol';
import { NON_COMBAT } from '../combat/phases.ts';
import type { Score } from '../creatures/scores.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { wholeRank } from '../creatures/traits.ts';
import type { DungeonPlay, Feature, Offer } from '../play.ts';
import { type Pool, poolOf } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';
import { type SpellId, SPELLS } from '../talents/spells.ts';
import type { World } from '../world.ts';
import { barToCasting, castCost, castsLeft } from './casts.ts';

export type Caster = Creature<Hero>;

export interface Casting {
  caster: CreatureId;
  /** It took the caster's turn in a fight. */
  inTurn: boolean;
}

interface CastSpent {
  type: 'cast-spent';
  creature: CreatureId;
  used: number;
}

type Manner = Pick<ActionOption, 'phase' | 'summary' | 'takes'> & Partial<ActionOption>;

export const spellOption = (hero: Hero, spell: SpellId, manner: Manner): ActionOption => ({
  id: spell,
  name: SPELLS[spell].name,
  art: SPELLS[spell].art,
  cost: castCost(hero),
  barred: barToCasting(hero),
  ...manner,
});

/** A cast that the GM allows beyond the last is free. */
export function payCast(play: DungeonPlay, { id, sheet }: Caster): void {
  if (castsLeft(sheet) === 0) return;
  play.record<CastSpent>({ type: 'cast-spent', creature: id, used: sheet.castsUsed + 1 });
}

/** What a caster rolls in a contest: a score, plus Rank. */
export function castersPool(hero: Hero, score: Score, options: Options): Pool {
  const pool = poolOf(hero, score, 'check', options);
  return { ...pool, modifiers: [{ name: 'Rank', amount: wholeRank(hero) }, ...pool.modifiers] };
}

const isCaster = (creature?: Creature<Sheet>): creature is Caster =>
  creature?.sheet.kind === 'hero';

export const asCaster = (creature: Creature<Sheet> | undefined): Caster | null =>
  isCaster(creature) ? creature : null;

/** For magic that takes a turn in a fight, and is a deed outside one. */
export const asAction = (
  offers: (caster: Caster, phase: PhaseId | null, world: World) => Offer[],
): Feature => ({
  options: (creature, world) => (isCaster(creature) ? offers(creature, NON_COMBAT, world) : []),
  deeds: (creature, world, timing) =>
    timing === 'between-fights' && isCaster(creature) ? offers(creature, null, world) : [],
});

export const markOf = ({ inTurn }: Casting): Pick<Telling, 'mark'> =>
  inTurn ? { mark: NON_COMBAT } : {};

export const spellCard = (
  title: string,
  source: string,
  roll: DamageRoll,
  outcome: Line,
): Card => ({
  title,
  verdict: { word: 'Cast', tone: 'plain' },
  rolls: [],
  ruling: null,
  damage: { source, ...roll },
  outcome,
});

export const casts: Feature<never, CastSpent> = {
  events: { 'cast-spent': { evolve: onHero((hero, { used }) => (hero.castsUsed = used)) } },
};
