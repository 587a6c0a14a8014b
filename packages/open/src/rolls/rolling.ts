// One creature's roll of a formula, and its row on a card.
import { roll } from '@dodeca/dice';
import { type Creature, type Lens, refuse } from '@dodeca/engine';
import type { CreatureId, Die, Modifier, RollRow } from '@dodeca/protocol';
import { type Filled, Filler } from '../formulas/filler.ts';
import type { Field, Layouts } from '../layouts/layout.ts';
import { layoutOf, type Sheet } from '../sheets/sheet.ts';
import { restsOnSecret } from '../sheets/view.ts';
import type { OpenPlay } from '../world.ts';

/** A card has no room for more, and the total counts them all. */
const DICE_SHOWN = 60;

export interface Attempt {
  creature: CreatureId;
  /** The formula, with its fields by name. */
  reading: string;
  /** The same without the modifiers. */
  basis: string;
  dice: Die[];
  modifiers: Modifier[];
  total: number;
  /** The words after the formula. */
  comment: string;
  /** It rests on a pool whose number players are not told. */
  secret?: true;
}

/** A player could work a secret pool out from the total, so only the GM rolls with one. */
export function fillFor(
  { sheet }: Creature<Sheet>,
  world: Layouts,
  formula: string,
  gm: boolean,
): Filled {
  const isKept = (pool: Field): boolean => !gm && restsOnSecret(sheet, [pool]);
  return new Filler(layoutOf(sheet, world), sheet.values, isKept).fill(formula);
}

export function filled(
  creature: Creature<Sheet>,
  world: Layouts,
  formula: string,
  gm: boolean,
): Filled & { ok: true } {
  const result = fillFor(creature, world, formula, gm);
  return result.ok ? result : refuse(`${creature.name} cannot roll that. ${result.reason}`);
}

export function attempt(
  play: OpenPlay,
  roller: Creature<Sheet>,
  written: string,
  gm = play.byGm,
): Attempt {
  const { formula, reading, rest, modifiers, pools } = filled(roller, play.game.world, written, gm);
  const { total, dice } = roll(formula, play.diceOf(roller.id, 'check'));
  const [{ comment }, missed] = [formula, Object.values(roller.sheet.missed)];
  const sumIn = (text: string): string =>
    text
      .slice(0, text.endsWith(comment) ? text.length - comment.length : undefined)
      .replace(/^[\s+]+|[\s#]+$/g, '');
  return {
    creature: roller.id,
    reading: sumIn(reading),
    basis: sumIn(rest) || 'No dice',
    dice: dice.slice(0, DICE_SHOWN),
    modifiers: [...modifiers, ...missed],
    total: missed.reduce((sum, { amount }) => sum + amount, total),
    comment,
    ...(restsOnSecret(roller.sheet, pools) && { secret: true }),
  };
}

/** Of a sheet that they may not read, players see the dice and the total. */
export const isOpenTo = ({ creature, secret }: Attempt, lens: Lens): boolean =>
  lens.gm || (lens.reads(creature) && !secret);

/** Null if they do not know the roller. */
export function rowOf(made: Attempt, lens: Lens): RollRow | null {
  const { creature, basis, dice, modifiers, total } = made;
  const [who, isOpen] = [lens.who(creature), isOpenTo(made, lens)];
  return (
    who && {
      who,
      basis: isOpen ? basis : '',
      dice,
      modifiers: isOpen ? modifiers : [],
      total,
      won: true,
    }
  );
}
