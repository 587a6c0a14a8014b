import { claimsOn, type Judge, spellIdea, stoppedBy } from '@dodeca/adventuring';
import { footing } from '@dodeca/adventuring/public';
import type { Choice, Creature, Situation as AnySituation } from '@dodeca/engine';
import type { ActionOption } from '@dodeca/protocol';
import { SUMMONS } from '../bestiary/summons.ts';
import type { Attack } from '../combat/attack.ts';
import { pooledAttacks } from '../combat/options.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { hasType, wholeRank } from '../creatures/traits.ts';
import { castersPool } from '../magic/casting.ts';
import { canHold, resistance } from '../magic/control.ts';
import { ownSpellsOf } from '../magic/own-spells.ts';
import { WRAVE_CLAW } from '../rule-numbers.ts';
import type { World } from '../world.ts';
import { chanceToBeat, expectedDamage } from './worth.ts';

export type Situation = AnySituation<Sheet, World>;

// What a creature could do with its round, each with a worth in HP.

export interface Idea extends Choice {
  worth: number;
}

/** What has to be paid for must do better than what is free, by this much. */
const THRIFT = { ammunition: 0.1, cast: 1, blood: WRAVE_CLAW.hp / 2 };
/** A second shot needs the first to hit, and is less likely to. */
const DOUBLE_SHOT = 1.5;
const MEAN_D4 = 2.5;

export const SUMMON = `summon-${SUMMONS[0]?.id ?? ''}`;

function attackIdea({ actor, game }: Situation, attack: Attack, marks: Creature<Sheet>[]): Idea {
  const { id, most = 1, power, price } = attack;
  const targets = marks.slice(0, most);
  let worth = 0;
  for (const { sheet } of targets)
    worth += expectedDamage(actor.sheet, attack, sheet, game.world.options);
  if (attack.traits?.strikes) worth *= attack.traits.strikes / targets.length;
  if (power === 'double-shot') worth *= DOUBLE_SHOT;
  if (price) worth -= THRIFT[price.kind];
  return { action: id, targets: targets.map((target) => target.id), worth };
}

export function attackIdeas(
  situation: Situation,
  open: ActionOption[],
  marks: Creature<Sheet>[],
): Idea[] {
  return pooledAttacks(situation.actor.sheet, situation.game.world.options)
    .filter(({ attack }) => open.some(({ id }) => id === attack.id))
    .map(({ attack }) => attackIdea(situation, attack, marks));
}

function healIdea(situation: Situation, hero: Hero): Idea | null {
  const amount = MEAN_D4 + wholeRank(hero);
  const fallen = situation.friends.find(
    ({ id, sheet }) =>
      sheet.kind === 'hero' &&
      footing(sheet) === 'unconscious' &&
      sheet.hp + amount > 0 &&
      claimsOn(situation, id) === 0,
  );
  if (fallen) return { action: 'heal', targets: [fallen.id], worth: Infinity };
  const undead = situation.enemies.find(({ sheet }) => hasType(sheet, 'undead'));
  if (!undead) return null;
  const worth = Math.min(amount, undead.sheet.hp) - THRIFT.cast;
  return { action: 'heal', targets: [undead.id], worth };
}

const leads = ({ actor, friends }: Situation, bond: string): boolean =>
  friends.some(({ follows, sheet }) => follows === actor.id && sheet.effects[bond] && sheet.hp > 0);

/** Animals lose a round, so they pay only while much of the enemy is left. */
function summonIdea(situation: Situation): Idea | null {
  if (leads(situation, 'summoned')) return null;
  const left = situation.enemies.reduce((sum, { sheet }) => sum + sheet.hp, 0);
  return { action: SUMMON, targets: [], worth: left / 3 - THRIFT.cast };
}

/** A creature that is won over is one enemy fewer and one friend more. */
function controlIdea(situation: Situation, hero: Hero): Idea | null {
  if (leads(situation, 'controlled')) return null;
  const { options } = situation.game.world;
  const pool = castersPool(hero, 'spirit', options);
  return best(
    situation.enemies.flatMap(({ id, sheet }) => {
      if (sheet.kind !== 'monster' || !canHold(hero, sheet)) return [];
      const worth = 2 * sheet.hp * chanceToBeat(pool, resistance(sheet, options));
      return { action: 'control', targets: [id], worth };
    }),
  );
}

const SPELL_IDEAS: Record<string, (situation: Situation, hero: Hero) => Idea | null> = {
  heal: healIdea,
  control: controlIdea,
  [SUMMON]: summonIdea,
};

export const spellIdeas = (situation: Situation, hero: Hero, open: ActionOption[]): Idea[] =>
  open.map(({ id }) => SPELL_IDEAS[id]?.(situation, hero) ?? null).filter((idea) => idea !== null);

export function ownSpellIdeas(
  situation: Situation,
  hero: Hero,
  open: ActionOption[],
  marks: Creature<Sheet>[],
): Idea[] {
  const judge: Judge<Sheet> = {
    stops: (sheet, { losesTurns }) => !!losesTurns && !stoppedBy(sheet, situation.game.world.clock),
  };
  return ownSpellsOf(hero)
    .filter((spell) => open.some(({ id }) => id === spell.id))
    .map((spell) => {
      const { targets, worth } = spellIdea(situation, judge, spell, marks);
      return { action: spell.id, targets, worth: worth - THRIFT.cast };
    });
}

export const best = (ideas: Idea[]): Idea | null =>
  ideas.reduce<Idea | null>((top, idea) => (top && top.worth >= idea.worth ? top : idea), null);
