import { type CreatureId, type CreatureView, isFoe, isHero, isNeutral } from '@dodeca/protocol';
import type { Selection } from '../../map/selection.svelte.ts';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Choices } from '../planning/choices.ts';

/** A tap on a creature answers a prompt, picks a target or selects, whichever is wanted first. Else it `visit`s. */
export function pick(
  top: Tabletop,
  selection: Selection,
  choices: Choices,
  id: CreatureId | null,
  adding: boolean,
  visit: (creature: CreatureView) => void,
): void {
  const creature = top.table.creatures[id ?? ''];
  const { prompt } = top;
  const { hero, monsters } = choices;
  const selectable = top.gm !== null || (creature && !isHero(creature) && top.isMine(creature));
  if (!creature || adding) {
    if (!creature) selection.clear();
    else if (selectable) selection.toggle(creature.id);
    return;
  }
  // The fallen are left to the list, where the choice says what it means.
  const answer =
    prompt && top.isForMe(prompt) && creature.footing === 'standing'
      ? prompt.options.find((option) => option.creature === id)
      : undefined;
  // So is a neutral, whom a slip would turn into an enemy.
  const groupAims = monsters.targets.includes(creature) && !isNeutral(creature);
  const heroAims =
    (hero.open || !top.gm) &&
    hero.canTarget(creature) &&
    (hero.option?.friendly ?? isFoe(creature));
  if (prompt && answer) {
    void top.send({ type: 'answer', prompt: prompt.id, option: answer.id });
  } else if (
    groupAims &&
    (selection.creatures.length > 0 || (monsters.unordered > 0 && !(hero.open && heroAims)))
  ) {
    monsters.aimAt(creature.id);
  } else if (heroAims) {
    hero.pick(creature.id);
  } else if (selectable) {
    selection.ids = [creature.id];
  } else if (!top.fight && !isHero(creature)) {
    visit(creature);
  }
}
