import type { Point } from '@dodeca/maps';
import type { Benching, CreatureId } from '@dodeca/protocol';
import type { EventTable } from '../../kernel/events.ts';
import { groupIn } from '../../kernel/groups.ts';
import { learn } from '../../kernel/knowledge.ts';
import { enrol, tellOf } from '../creatures/events.ts';
import { sceneOf } from '../scenes/scene.ts';

type BenchEvent =
  | { type: 'benched'; creatures: CreatureId[]; as: Benching }
  /** They are with the group that this happens to. */
  | { type: 'unbenched'; places: Record<CreatureId, Point>; arriving: boolean };

export const benchEvents: EventTable<BenchEvent> = {
  benched: {
    evolve({ game }, { creatures, as }, { group }) {
      const { scene, fight } = groupIn(game, group);
      for (const id of creatures) {
        Object.assign(game.creatures[id] ?? {}, { benched: as });
        Reflect.deleteProperty(sceneOf(game, scene).tokens, id);
        if (fight) Reflect.deleteProperty(fight.combatants, id);
      }
    },
    tell: ({ creatures, as }, lens) =>
      as === 'arriving'
        ? tellOf(lens, creatures, 'waits to join a group', 'wait to join a group')
        : tellOf(lens, creatures, 'goes on the bench', 'go on the bench'),
  },
  unbenched: {
    reveals: true,
    evolve({ game }, { places }, { group }) {
      for (const [id, at] of Object.entries(places)) {
        const creature = game.creatures[id];
        if (!creature) continue;
        const { concealed } = creature;
        delete creature.benched;
        enrol(game, id, group);
        if (!creature.follows) learn(game, group, id, { hidden: concealed });
        sceneOf(game, groupIn(game, group).scene).tokens[id] = at;
      }
    },
    tell: ({ places, arriving }, lens) =>
      arriving
        ? tellOf(lens, Object.keys(places), 'arrives', 'arrive')
        : tellOf(lens, Object.keys(places), 'is back', 'are back'),
  },
};
