import type { CreatureId } from '@dodeca/protocol';
import type { Choices } from '../planning/choices.ts';
import type { Tabletop } from '../session/tabletop.svelte.ts';

/** A tap on a creature answers a prompt, picks a target or selects, whichever is wanted first. */
export function pick(
  top: Tabletop,
  choices: Choices,
  id: CreatureId | null,
  adding: boolean,
): void {
  const creature = top.table.creatures[id ?? ''];
  const { prompt } = top;
  const { hero, monsters } = choices;
  if (!creature || adding) {
    if (top.gm) top.select(id, adding);
    return;
  }
  // The fallen are left to the list, where the choice says what it means.
  const answer =
    prompt && top.isForMe(prompt) && creature.footing === 'standing'
      ? prompt.options.find((option) => option.creature === id)
      : undefined;
  const heroAims = (hero.open || !top.gm) && hero.option?.takes === 'target';
  if (prompt && answer) {
    void top.send({ type: 'answer', prompt: prompt.id, option: answer.id });
  } else if (heroAims && creature.side === 'foes' && hero.canTarget(creature)) {
    hero.change({ target: creature.id });
  } else if (monsters.targets.includes(creature) && (top.selected.length || monsters.unordered)) {
    monsters.aimAt(creature.id);
  } else if (top.gm) {
    top.select(id);
  }
}
