import type { Controls, GmDesk, PromptView, SeatId, SeatView } from '@dodeca/protocol';
import { optionsFor, repeatable } from '../fight/options.ts';
import { canStillAct, fighterOf, lineUp, ties, victor } from '../fight/order.ts';
import { targetsOffered } from '../fight/targets.ts';
import { planView } from '../fight/view.ts';
import { canRedo } from '../history/conflicts.ts';
import { labelOf, type Step } from '../history/state.ts';
import { questionFor } from '../procedures/questions.ts';
import type { RuleSet } from '../rule-set.ts';
import { sceneOf } from '../scenes/scene.ts';
import { runs } from '../seats/control.ts';
import type { Creature, Game, Seat, TableState } from '../state.ts';
import { memo, projectRecord } from './memo.ts';
import { templateOf } from './table-view.ts';

function controlsOf(rules: RuleSet, game: Game, seat: Seat, creature: Creature): Controls {
  const isPlayer = seat.role === 'player';
  const at = game.mapShown ? sceneOf(game).tokens[creature.id] : undefined;
  const hiddenAt = isPlayer && creature.hidden ? (at ?? null) : null;
  const fighter = fighterOf(rules, game, creature.id);
  if (!game.fight || !fighter || !canStillAct(fighter)) {
    return { options: [], targets: [], repeat: null, hiddenAt };
  }
  const again = repeatable(rules, game, fighter);
  return {
    options: optionsFor(rules, game.fight, creature),
    targets: targetsOffered(rules, game, creature)
      .map(({ id }) => id)
      .sort(),
    repeat: again && planView(game, isPlayer ? 'party' : 'gm', again),
    hiddenAt,
  };
}

function promptsFor(rules: RuleSet, { game, pace }: TableState, seat: Seat): PromptView[] {
  return Object.entries(pace.prompts)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([id, prompt]) => {
      const creature = game.creatures[prompt.creature];
      const question = creature && runs(seat, creature) && questionFor(rules, game, prompt);
      if (!question) return [];
      const { title, text, options, fallback } = question;
      return { id, creature: creature.id, title, text, options, fallback };
    });
}

function lastAction(steps: Step[] = []): GmDesk['undo'] {
  const last = steps.at(-1);
  return last ? { action: last.action, label: labelOf(steps, last.action) } : null;
}

/** Projects one table's states for one seat: only what its audience's view does not hold. */
export function seatViewer(rules: RuleSet, id: SeatId): (state: TableState) => SeatView | null {
  const bestiary = rules.bestiary.map(templateOf);
  const keptControls = memo<SeatView['controls']>();
  const keptOrder = memo<Pick<GmDesk, 'ties' | 'victor'>>();

  function desk({ room, game, pace, history }: TableState): GmDesk {
    const undoing = history.undone.at(-1);
    return {
      links: room.links,
      mustKnock: room.mustKnock,
      knocking: projectRecord(room.seats, ({ name, status }) =>
        status === 'knocking' ? { name } : null,
      ),
      handovers: projectRecord(room.seats, ({ handover }) => handover),
      bestiary,
      step: pace.step,
      autoPlay: pace.autoPlay,
      ...keptOrder([game.fight, game.creatures], () => {
        const fighters = lineUp(rules, game);
        return {
          ties: ties(fighters).map((group) => group.map(({ creature }) => creature.id)),
          victor: game.fight && victor(fighters),
        };
      }),
      undo: lastAction(history.done),
      redo: undoing && canRedo(game, undoing) ? lastAction(undoing.steps) : null,
    };
  }

  return (state) => {
    const { game, room } = state;
    const seat = room.seats[id];
    if (seat?.status !== 'seated') return null;
    // Where tokens stand matters only to an order by aim, and to the player of a hidden hero.
    const places = game.fight || seat.role === 'player' ? sceneOf(game).tokens : null;
    return {
      id,
      controls: keptControls([game.creatures, game.fight, game.mapShown, places], () =>
        projectRecord(game.creatures, (creature) =>
          runs(seat, creature) ? controlsOf(rules, game, seat, creature) : null,
        ),
      ),
      prompts: promptsFor(rules, state, seat),
      gm: seat.role === 'gm' ? desk(state) : null,
    };
  };
}
