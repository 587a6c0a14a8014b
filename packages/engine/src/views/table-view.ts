import type { CreatureView, TableView, Template } from '@dodeca/protocol';
import { fightView } from '../fight/view.ts';
import type { RuleSet } from '../rule-set.ts';
import { sceneOf } from '../scenes/scene.ts';
import { ifSeated } from '../seats/control.ts';
import type { Creature, Room, TableState } from '../state.ts';
import { memo, projectRecord } from './memo.ts';
import { type Audience, isKnown, isReadable, isTokenShown, portraitOf } from './sight.ts';

export const templateOf = ({ id, name, art, color, kind, summary }: Template): Template => ({
  id,
  name,
  art,
  color,
  kind,
  summary,
});

/**
 * Projects one table's states for one audience, field by field. Whatever immer left as it was
 * keeps its projection, so a command costs what it touches.
 */
export function tableViewer(rules: RuleSet, audience: Audience): (state: TableState) => TableView {
  const ruleSet = { id: rules.id, name: rules.name };
  const heroes = rules.heroes.map(templateOf);
  const kept = {
    seats: memo<TableView['seats']>(),
    creatureViews: memo<WeakMap<Creature, CreatureView>>(),
    creatures: memo<TableView['creatures']>(),
    tokens: memo<TableView['tokens']>(),
    fight: memo<TableView['fight']>(),
  };

  function creatureView(creature: Creature, seats: Room['seats']): CreatureView {
    const views = kept.creatureViews([seats], () => new WeakMap());
    const readable = isReadable(creature, audience);
    const view = views.get(creature) ?? {
      id: creature.id,
      ...portraitOf(creature),
      kind: readable ? creature.kind : '',
      footing: rules.footing(creature.sheet),
      health: rules.health(creature.sheet, readable),
      hidden: audience === 'gm' && creature.hidden,
      owner: ifSeated(seats, creature.owner),
      lentTo: ifSeated(seats, creature.lentTo),
      sheet: readable ? rules.sheetView(creature) : null,
    };
    views.set(creature, view);
    return view;
  }

  return ({ room, game, pace }) => {
    const { name, layout, tokens } = sceneOf(game);
    const { creatures, fight, mapShown } = game;
    return {
      name: room.name,
      rules: ruleSet,
      heroes,
      seats: kept.seats([room.seats], () =>
        projectRecord(room.seats, (seat) =>
          seat.status === 'seated' ? { name: seat.name, role: seat.role } : null,
        ),
      ),
      creatures: kept.creatures([creatures, room.seats], () =>
        projectRecord(creatures, (creature) =>
          isKnown(creature, audience) ? creatureView(creature, room.seats) : null,
        ),
      ),
      scene: mapShown ? { name, layout } : null,
      tokens: kept.tokens([tokens, creatures, mapShown], () =>
        projectRecord(mapShown ? tokens : {}, (at, id) => {
          const creature = creatures[id];
          return creature && isTokenShown(creature, audience) ? at : null;
        }),
      ),
      fight: kept.fight([fight, creatures, tokens, mapShown], () =>
        fightView(rules, game, audience),
      ),
      asked: Object.values(pace.prompts)
        .flatMap(({ creature }) => creatures[creature] ?? [])
        .flatMap((creature) => (isReadable(creature, audience) ? creature.id : []))
        .sort(),
    };
  };
}
