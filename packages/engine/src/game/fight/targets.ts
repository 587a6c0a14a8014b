import {
  type Area,
  catches,
  cellCentre,
  cellsBetween,
  type LaidArea,
  straightDistance,
} from '@dodeca/maps';
import {
  cached,
  type CreatureId,
  fightsForParty,
  isMember,
  isNeutral,
  isOnSameSide,
  opposes,
  type Side,
} from '@dodeca/protocol';
import { canSee } from '../../kernel/audiences.ts';
import type { Fight, Plan } from '../../kernel/fight.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Creature, Game } from '../../kernel/state.ts';
import { byName } from '../creatures/names.ts';
import { sceneOf } from '../scenes/scene.ts';

/** All of an actor that decides whom it may go for. */
interface Stance {
  side: Side;
  fighting: boolean;
}

const NOBODY: Fight['combatants'] = {};

const stanceOf = ({ fight }: Game, { id, side }: Creature): Stance => ({
  side,
  fighting: fight?.combatants[id] !== undefined,
});

function obstacle(
  rules: RuleSet,
  stance: Stance,
  target: Creature,
  combatants = NOBODY,
): 'unseen' | 'not in the fight' | 'on the bench' | 'dead' | null {
  if (!canSee(stance, target)) return 'unseen';
  if (target.benched) return 'on the bench';
  if (stance.fighting && !combatants[target.id] && !isNeutral(target)) return 'not in the fight';
  return rules.footing(target.sheet) === 'dead' ? 'dead' : null;
}

/** Why the actor cannot go for this target, or null if it can. */
export function barTo(
  rules: RuleSet,
  game: Game,
  actor: Creature,
  target: Creature,
): string | null {
  const why = obstacle(rules, stanceOf(game, actor), target, game.fight?.combatants);
  if (why === 'unseen') return `${actor.name} cannot see ${target.name}.`;
  return why && `${target.name} is ${why}.`;
}

const isOpenToFoes = (creature: Creature): boolean =>
  fightsForParty(creature) || isNeutral(creature);

const openToFoes = cached((creatures: Game['creatures']) =>
  Object.values(creatures).filter(isOpenToFoes),
);

/**
 * The targets worth listing. A hero's side is among them; a foe's is left out, as a horde
 * would list itself once for each of its number.
 */
export const targetsOpenTo = (
  rules: RuleSet,
  stance: Stance,
  creatures: Creature[],
  combatants = NOBODY,
): Creature[] =>
  creatures.filter(
    (other) =>
      (fightsForParty(stance) || isOpenToFoes(other)) &&
      (!other.bystander || other.id in combatants) &&
      !obstacle(rules, stance, other, combatants),
  );

/** Those of them that are `wanted`, nearest first. */
export function targetsOffered(
  rules: RuleSet,
  game: Game,
  actor: Creature,
  wanted: (other: Creature) => boolean,
): Creature[] {
  const { tokens, layout } = sceneOf(game);
  const from = game.mapShown ? tokens[actor.id] : undefined;
  const all = fightsForParty(actor) ? Object.values(game.creatures) : openToFoes(game.creatures);
  const candidates = all.filter(wanted);
  return targetsOpenTo(rules, stanceOf(game, actor), candidates, game.fight?.combatants)
    .map((creature) => {
      const to = tokens[creature.id];
      const cells = from && to ? cellsBetween(layout, from, to) : 0;
      // A diagonal step counts as one, so many are equally far. Of those, the eye picks the straightest.
      return { creature, cells, asSeen: from && to ? straightDistance(from, to) : 0 };
    })
    .sort((a, b) => a.cells - b.cells || a.asSeen - b.asSeen || byName(a.creature, b.creature))
    .map(({ creature }) => creature);
}

export const eludes = (rules: RuleSet, other: Creature, actor: Creature): boolean =>
  opposes(other, actor) && rules.isUnnoticed?.(other, actor) === true;

/** The other side's creatures that are still up and in sight, nearest first. */
export const opponentsOf = (rules: RuleSet, game: Game, actor: Creature): Creature[] =>
  targetsOffered(
    rules,
    game,
    actor,
    (other) => opposes(other, actor) && rules.footing(other.sheet) === 'standing',
  );

/** Those of its opponents that it knows of, and may go for unbidden. */
export const enemiesOf = (rules: RuleSet, game: Game, actor: Creature): Creature[] =>
  opponentsOf(rules, game, actor).filter((other) => !eludes(rules, other, actor));

/** Its enemies, first those whom the fewest of its side are going for. */
function leastBeset(rules: RuleSet, game: Game, actor: Creature): Creature[] {
  const attackers = new Map<CreatureId, number>();
  for (const [id, { plan }] of Object.entries(game.fight?.combatants ?? {})) {
    const friend = game.creatures[id];
    if (!friend || id === actor.id || !isOnSameSide(friend, actor)) continue;
    // Making room for its target would tell of one who is hidden, or of an order that is the GM's.
    if ((friend.hidden && !actor.hidden) || (isMember(actor) && !isMember(friend))) continue;
    for (const target of plan?.targets ?? []) {
      attackers.set(target, (attackers.get(target) ?? 0) + 1);
    }
  }
  const beset = ({ id }: Creature): number => attackers.get(id) ?? 0;
  return enemiesOf(rules, game, actor).sort((a, b) => beset(a) - beset(b));
}

/** As an aim lays it. Undefined unless both are on the map. */
export function laidAt(
  game: Game,
  actor: Creature,
  area: Area,
  target: Creature | undefined,
): LaidArea | undefined {
  const { tokens } = sceneOf(game);
  const [own, mark] = [tokens[actor.id], tokens[target?.id ?? '']];
  if (!game.mapShown || !own || !mark) return undefined;
  const towards = cellCentre(mark);
  return area.shape === 'circle'
    ? { ...area, from: towards, towards }
    : { ...area, from: cellCentre(own), towards, girth: actor.size };
}

/** The first of them, and the others who are under the area when it is laid at that one. */
function caughtWith(game: Game, actor: Creature, area: Area, enemies: Creature[]): Creature[] {
  const { tokens, layout } = sceneOf(game);
  const laid = laidAt(game, actor, area, enemies[0]);
  if (!laid) return enemies;
  return enemies.filter(({ id, size }, index) => {
    const at = tokens[id];
    return index === 0 || (at && catches(layout, laid, at, size));
  });
}

/** Whom an aim picks, after those that it has `kept`. */
export function aimedAt(
  rules: RuleSet,
  game: Game,
  actor: Creature,
  { aim, sweep }: Pick<Plan, 'aim' | 'sweep'>,
  kept: Creature[] = [],
): Creature[] {
  const others = (aim === 'nearest' ? enemiesOf : leastBeset)(rules, game, actor);
  const enemies = [...new Set([...kept, ...others])];
  const open = sweep?.area ? caughtWith(game, actor, sweep.area, enemies) : enemies;
  return open.slice(0, sweep?.most ?? 1);
}

/** Whom the plan would strike now. It is empty when the chosen targets have fallen or gone. */
export function targetsNow(rules: RuleSet, game: Game, actor: Creature, plan: Plan): Creature[] {
  if (plan.aim === 'nearest') return aimedAt(rules, game, actor, plan);
  const targets = plan.targets
    .map((id) => game.creatures[id])
    .filter((target) => target !== undefined)
    .filter((target) => !barTo(rules, game, actor, target))
    .filter((target) => plan.aim === null || !eludes(rules, target, actor))
    .filter(
      (target) => plan.evenIfDown.includes(target.id) || rules.footing(target.sheet) === 'standing',
    );
  const isWhole = plan.aim === null || (targets.length > 0 && !plan.sweep);
  return isWhole ? targets : aimedAt(rules, game, actor, plan, targets);
}
