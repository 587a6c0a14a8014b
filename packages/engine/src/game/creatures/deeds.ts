import { type ActionOption, cached, type CreatureId } from '@dodeca/protocol';
import { type Feature, gmOnly, itsPlayer } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { RuleSet, Timing } from '../../kernel/rule-set.ts';
import { asSent, sourceOf } from '../../kernel/sender.ts';
import type { Creature, Game } from '../../kernel/state.ts';
import { phaseIndex } from '../fight/order.ts';
import { checkedTargets } from '../fight/planning.ts';
import { include, spillEvents, tellOfSpill } from '../fight/spill.ts';
import { provoke } from '../people/sides.ts';
import { playOf } from '../rules/play.ts';
import { byName } from './names.ts';

/** By the open cursor, since a hidden creature's turn must not close the start of the round. */
export function timingOf({ fight }: Game, { id }: Creature): Timing {
  if (!fight?.combatants[id]) return 'between-fights';
  return phaseIndex(fight, fight.cursor.open.phase) === 0 ? 'start-of-round' : 'mid-round';
}

/** By their masters. */
export const followersAmong = cached((creatures: Game['creatures']) => {
  const followers: Record<CreatureId, Creature[]> = {};
  for (const creature of Object.values(creatures))
    if (creature.follows !== null) (followers[creature.follows] ??= []).push(creature);
  for (const list of Object.values(followers)) list.sort(byName);
  return followers;
});

export const followersOf = <Sheet>(
  { creatures }: Game<Sheet>,
  { id }: Creature,
): Creature<Sheet>[] => (followersAmong(creatures)[id] ?? []) as Creature<Sheet>[];

export const deedsOf = (
  rules: RuleSet,
  creature: Creature,
  world: unknown,
  timing: Timing,
  followers: Creature[],
): ActionOption[] =>
  rules.footing(creature.sheet) === 'standing' && !creature.benched
    ? (rules.deeds?.(creature, world, timing, followers) ?? [])
    : [];

export const deedsFor = (rules: RuleSet, game: Game, creature: Creature): ActionOption[] =>
  deedsOf(rules, creature, game.world, timingOf(game, creature), followersOf(game, creature));

export const deedFeature = {
  events: spillEvents,
  commands: {
    include: gmOnly(include),
    do: itsPlayer((tx, command) => {
      const actor = tx.creature(command.creature);
      const deed =
        deedsFor(tx.rules, tx.game, actor).find(({ id }) => id === command.deed) ??
        refuse(`${actor.name} cannot do that now.`);
      if (deed.barred !== null) {
        tx.bar(`${actor.name} cannot use ${deed.name}. ${deed.barred}.`, actor.id);
      }
      const targets =
        deed.takes === 'target' ? checkedTargets(tx, actor, deed, command.targets) : [];
      tx.cause = {
        actor: actor.id,
        targets: targets.map(({ id }) => id),
        command: asSent(tx, command),
      };
      tx.source = sourceOf(tx, command);
      const turn = { actor, action: deed.id, timing: timingOf(tx.game, actor), targets };
      tellOfSpill(tx, turn, deed, command);
      tx.rules.act?.(playOf(tx), {
        ...turn,
        targets: provoke(tx, actor, deed, targets),
        words:
          deed.takes === 'words' ? (command.words ?? refuse('Describe it in a few words.')) : '',
      });
    }),
  },
} satisfies Feature;
