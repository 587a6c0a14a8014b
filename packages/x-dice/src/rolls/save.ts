import { sumOf } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { Modifier } from '@dodeca/protocol';
import { type Ability, ABILITY_NAMES } from '../creatures/abilities.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { modifierOf } from '../creatures/traits.ts';
import { modifiersOn } from '../effects/modifiers.ts';
import { type Rolling, useUp } from '../effects/use-up.ts';
import { SAVE_TARGET, type Save } from './save-row.ts';

export function saveModifiers(sheet: Sheet, ability: Ability): Modifier[] {
  const seasoning =
    sheet.kind === 'hero'
      ? { name: 'Half level', amount: Math.floor(Math.max(...Object.values(sheet.levels)) / 2) }
      : { name: 'Half HD', amount: Math.floor(sheet.hd / 2) };
  const own = { name: ABILITY_NAMES[ability], amount: modifierOf(sheet, ability) };
  return [seasoning, own, ...modifiersOn(sheet, 'save')].filter(({ amount }) => amount !== 0);
}

export function rollSave(play: Rolling, saver: Creature<Sheet>, ability: Ability): Save {
  const modifiers = saveModifiers(saver.sheet, ability);
  useUp(play, saver, 'save');
  const face = play.dice(20);
  const total = face + sumOf(modifiers);
  return { creature: saver.id, ability, face, modifiers, total, made: total >= SAVE_TARGET };
}
