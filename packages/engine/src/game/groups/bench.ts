import { cellsUnder, freeCellsNear, type Point } from '@dodeca/maps';
import type { CreatureId, GroupId } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { isHero, membersOf } from '../../kernel/groups.ts';
import { lookedAt } from '../../kernel/readers.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { idsOf } from '../creatures/commands.ts';
import { stepAside, whereGroupIs } from '../creatures/placing.ts';
import { joinFight } from '../fog/look.ts';
import { cellsTaken, sceneOf } from '../scenes/scene.ts';
import { benchEvents } from './bench-events.ts';
import { groupNamed } from './commands.ts';
import { join } from './joining.ts';
import { heroesNamed, withFollowers } from './splitting.ts';

/** They come back beside the group in hand, and into its fight. */
function bringBack(tx: Transaction, heroes: Creature[]): void {
  const [scene, beside] = [sceneOf(tx.game), whereGroupIs(tx.game)];
  const taken = cellsTaken(tx.known, scene, ({ hidden }) => !hidden);
  const places: Record<CreatureId, Point> = {};
  const coming = withFollowers(tx, heroes).filter(({ benched }) => benched);
  for (const { id, size } of coming) {
    const [at = beside] = freeCellsNear(scene.layout, beside, taken, 1, size);
    taken.push(...cellsUnder(scene.layout, at, size));
    places[id] = at;
  }
  const arriving = heroes.every(({ benched }) => benched === 'arriving');
  tx.emit(benchEvents, { type: 'unbenched', places, arriving });
  stepAside(tx, scene.tokens, Object.values(places));
  joinFight(tx, coming);
}

function unbench(tx: Transaction, byGroup: [GroupId, Creature[]][], beside: GroupId): void {
  let target = beside;
  for (const [group, heroes] of byGroup) {
    tx.turnTo(group === beside ? target : group);
    const all = idsOf(membersOf(tx.state.game, tx.group).filter(isHero));
    // Those who were a group by themselves bring their maps along.
    if (tx.group !== target && all.every((id) => idsOf(heroes).includes(id)))
      target = join(tx, target);
    tx.turnTo(target);
    bringBack(tx, heroes);
  }
}

export const benchFeature = {
  events: benchEvents,
  commands: {
    bench: gmOnly((tx, { creatures, on, group }) => {
      const byGroup = [...heroesNamed(tx, creatures)]
        .map(([id, heroes]): [GroupId, Creature[]] => [
          id,
          heroes.filter(({ benched }) => !benched === on),
        ])
        .filter(([, heroes]) => heroes.length > 0);
      if (byGroup.length === 0) refuse(`They are ${on ? 'already' : 'not'} on the bench.`, 'stale');
      if (!on) {
        unbench(tx, byGroup, groupNamed(tx, group ?? lookedAt(tx.state, 'gm')));
        return;
      }
      for (const [id, heroes] of byGroup) {
        tx.turnTo(id);
        tx.emit(benchEvents, {
          type: 'benched',
          creatures: idsOf(withFollowers(tx, heroes)),
          as: 'absent',
        });
      }
    }),
  },
} satisfies Feature;
