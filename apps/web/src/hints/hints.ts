import type { Choices } from '../planning/choices.ts';
import type { Tabletop } from '../session/tabletop.svelte.ts';

// What a newcomer needs to know just now. Each follows from the table, so none has to be clicked through.

export interface Hint {
  id: string;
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
        id: 'start',
        text: 'If it comes to blows, press Start a fight. Everyone in sight takes part.',
      };
    if (Object.keys(top.table.seats).length === 1 && !top.gm?.undo)
      return {
        id: 'invite',
        text: 'Send your friends this link, or just begin: you run every hero who has no player.',
      };
    return null;
  }
  if (top.gm?.victor) return { id: 'end', text: 'One side is down. Press End fight.' };
  if (monsters.unordered > 0)
    return {
      id: 'order',
      text: 'Everyone plans at once. Give the monsters one order from the bar at the bottom.',
    };
  if (hero.open)
    return { id: 'heroes', text: 'These heroes have no player, so you plan for them.' };
  if (fight.unready.length > 0) return null;
  return {
    id: 'next',
    text: 'Next plays one turn, and Auto-play the rest. Dodeca rolls the dice, and Undo takes anything back.',
  };
}

function forPlayer(top: Tabletop, { hero }: Choices): Hint | null {
  if (top.mine.length === 0 || top.prompt) return null;
  if (hero.open)
    return {
      id: 'plan',
      text: 'Everyone plans at once. Pick a target, then press Ready. The purple chip says when you strike.',
    };
  if (top.fight)
    return { id: 'watch', text: 'The round runs from left to right, and Dodeca rolls your dice.' };
  return top.table.scene
    ? { id: 'walk', text: 'Drag your token to walk, and tap a door to open it.' }
    : null;
}

export const hintFor = (top: Tabletop, choices: Choices): Hint | null =>
  top.gm ? forGm(top, choices) : forPlayer(top, choices);
