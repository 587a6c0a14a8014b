// The story's buttons that ask heroes for a roll or hurt them, in any game.
import { parseFormula } from '@dodeca/dice';
import type { CreatureId } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Cue, CueButton } from '../../table/rule-set-ui.ts';
import { unable } from '../../table/story/cues.ts';
import { typedAmount } from './overrides/override.ts';

/** It asks the selected heroes, or else all. With `now`, none has a player to wait for. */
export function askingCue(
  top: Tabletop,
  selected: CreatureId[],
  what: string,
  ask: (creatures: CreatureId[], now: boolean) => unknown,
): CueButton[] {
  const able = top.heroes.filter(({ footing }) => footing === 'standing');
  const picked = able.filter(({ id }) => selected.includes(id));
  const rollers = picked.length > 0 ? picked : able;
  const [ids, now] = [rollers.map(({ id }) => id), !rollers.some((each) => top.playerOf(each))];
  const whom = picked.length > 0 ? picked.map((each) => each.name).join(', ') : 'all';
  return [{ words: `Ask ${whom}: ${what}`, act: ids.length > 0 ? () => ask(ids, now) : null }];
}

export const damageCue =
  (hurt: (top: Tabletop, creature: CreatureId, amount: number | string) => unknown): Cue =>
  (label, top) => {
    const parsed = parseFormula(label);
    if (!parsed.ok || parsed.formula.comment)
      return unable(label, 'Damage is a number or a formula, such as 3 or 1d6+1.');
    if (top.heroes.length === 0) return unable(`−${label} HP`, 'There is no hero to hurt.');
    return top.heroes.map(({ id, name }) => ({
      words: `${name} −${label} HP`,
      act: () => hurt(top, id, typedAmount(label)),
    }));
  };
