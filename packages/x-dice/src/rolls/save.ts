import { sumOf } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { CreatureId, Modifier, Portrait, RollRow } from '@dodeca/protocol';
import { type Ability, ABILITY_NAMES, SAVE_TARGET } from '../creatures/abilities.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { modifierOf } from '../creatures/traits.ts';
import { modifiersOn, useUp } from '../effects/modifiers.ts';
import type { XDicePlay } from '../play.ts';

export interface Save {
  creature: CreatureId;
  ability: Ability;
  face: number;
  modifiers: Modifier[];
  total: number;
  made: boolean;
  /** Where an ability sets another than the usual. */
  needs?: number;
}

export const saveRow = (save: Save, who: Portrait): RollRow => ({ who, ...savedRow(save) });

export const savedRow = (save: Save): Omit<RollRow, 'who'> => ({
  basis: `${ABILITY_NAMES[save.ability]} save, needs ${save.needs ?? SAVE_TARGET}`,
  dice: [{ sides: 20, face: save.face, kept: true }],
  modifiers: save.modifiers,
  total: save.total,
  won: save.made,
  word: save.made ? 'Saves' : 'Fails',
});

export function saveModifiers(sheet: Sheet, ability: Ability): Modifier[] {
  const seasoning =
    sheet.kind === 'hero'
      ? { name: 'Half level', amount: Math.floor(Math.max(...Object.values(sheet.levels)) / 2) }
      : { name: 'Half HD', amount: Math.floor(sheet.hd / 2) };
  const own = { name: ABILITY_NAMES[ability], amount: modifierOf(sheet, ability) };
  return [seasoning, own, ...modifiersOn(sheet, 'save')].filter(({ amount }) => amount !== 0);
}

export function rollSave(
  play: XDicePlay,
  saver: Creature<Sheet>,
  ability: Ability,
  extra?: Modifier,
  needs?: number,
): Save {
  const modifiers = [...saveModifiers(saver.sheet, ability), ...(extra ? [extra] : [])];
  useUp(play, saver, 'save');
  const face = play.diceOf(saver.id, 'save')(20);
  const total = face + sumOf(modifiers);
  const save = { creature: saver.id, ability, face, modifiers, total };
  return { ...save, made: total >= (needs ?? SAVE_TARGET), ...(needs !== undefined && { needs }) };
}
