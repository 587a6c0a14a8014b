import { hasBegun } from '../../shell/connection/acting.ts';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Choices } from '../planning/choices.ts';
import type { Lesson } from './hinting.svelte.ts';

// What a newcomer needs to know just now. Each follows from the table, so none has to be clicked through.

export interface Hint {
  lesson: Lesson;
  text: string;
}

function forGm(top: Tabletop, { hero, monsters }: Choices): Hint | null {
  const { fight } = top;
  if (top.prompt) return null;
  if (!fight) {
    if (
      top.heroes.length > 0 &&
      top.foes.some(({ hidden, footing }) => !hidden && footing === 'standing')
    )
      return {
        lesson: 'running',
        text: 'All in sight but neutrals take part in a fight, and others join as they are seen.',
      };
    if (Object.keys(top.table.seats).length === 1 && !top.gm?.undo)
      return {
        lesson: 'inviting',
        text: 'Send your friends this link, or just begin: you run every hero who has no player.',
      };
    return null;
  }
  if (fight.list) {
    const text = hasBegun(fight)
      ? 'Next passes the turn on, and Undo takes it back. Drag a row to reorder.'
      : 'Roll for the monsters, or type numbers under Initiative. Then press Begin.';
    return fight.round > 1 ? null : { lesson: 'running', text };
  }
  if (top.gm?.victor) return { lesson: 'running', text: 'One side is beaten. Press End fight.' };
  if (fight.round > 1) return null;
  if (monsters.unordered > 0)
    return {
      lesson: 'running',
      text: 'Everyone plans at once. Give the monsters one order from the bar at the bottom.',
    };
  if (hero.open)
    return { lesson: 'running', text: 'These heroes have no player, so you plan for them.' };
  if (fight.unready.length > 0) return null;
  return {
    lesson: 'running',
    text: 'Next plays one turn, Phase a whole phase and Auto the rest. Dodeca rolls the dice, and Undo takes anything back.',
  };
}

function forPlayer(top: Tabletop, { hero }: Choices): Hint | null {
  if (top.prompt || !top.mine.some(({ footing }) => footing === 'standing')) return null;
  if (top.fight?.list) {
    const text = hasBegun(top.fight)
      ? 'On your turn, roll from your sheet. Then press End turn.'
      : 'Roll your initiative, or type it under Initiative.';
    const hasRolled = !top.mine.some(({ id }) => top.fight?.unready.includes(id));
    return hasRolled && !hasBegun(top.fight) ? null : { lesson: 'fighting', text };
  }
  if (hero.open)
    return {
      lesson: 'fighting',
      text: 'Pick a target, however far, and press Ready. The purple chip says when you strike.',
    };
  if (top.fight)
    return {
      lesson: 'fighting',
      text: 'The round runs from left to right, and Dodeca rolls your dice.',
    };
  const text = top.table.scene?.layout.region
    ? 'Drag the marker to travel. The whole group goes, and time passes.'
    : 'Drag your token to walk, and tap a door from beside it.';
  return top.table.scene ? { lesson: 'walking', text } : null;
}

export const hintFor = (top: Tabletop, choices: Choices): Hint | null =>
  top.gm ? forGm(top, choices) : forPlayer(top, choices);
