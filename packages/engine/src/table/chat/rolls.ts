import { type Dice, type Formula, parseFormula, readOut, roll } from '@dodeca/dice';
import { type Die, facesInWords, type InlineRoll, LIMITS, type Speech } from '@dodeca/protocol';
import { checkedFace } from '../../kernel/dice/throw.ts';
import { refuse } from '../../kernel/refusal.ts';

/** A card has no room for more, and the total counts them all. */
const DICE_SHOWN = 60;

export interface FreeRoll {
  formula: string;
  comment: string;
  reading: string;
  dice: Die[];
  /** How many more dice were rolled than are listed. */
  unlisted: number;
  total: number;
  real: boolean;
}

export function formulaIn(text: string, parse = parseFormula): Formula {
  const parsed = parse(text);
  return parsed.ok ? parsed.formula : refuse(parsed.reason, 'malformed');
}

export function rollFreely(given: string | Formula, dice: Dice, real = false): FreeRoll {
  const formula = typeof given === 'string' ? formulaIn(given) : given;
  const { total, dice: all } = roll(formula, dice);
  return {
    formula: formula.text,
    comment: formula.comment,
    reading: readOut(formula),
    dice: all.slice(0, DICE_SHOWN),
    unlisted: Math.max(0, all.length - DICE_SHOWN),
    total,
    real,
  };
}

export function rollTyped(formula: Formula, faces: number[]): FreeRoll {
  const left = [...faces];
  const typed: Dice = (sides) =>
    checkedFace(sides, left.shift() ?? refuse(`That roll needs another face, of a d${sides}.`));
  const rolled = rollFreely(formula, typed, true);
  if (left.length > 0) {
    refuse(`You gave ${faces.length} faces, and that roll takes ${faces.length - left.length}.`);
  }
  return rolled;
}

function inline(formula: Formula, dice: Dice): InlineRoll {
  const { reading, dice: shown, unlisted, total } = rollFreely(formula, dice);
  const all = [...facesInWords(shown), ...(unlisted > 0 ? [`${unlisted} more`] : [])];
  return { total, working: all.length > 0 ? `${reading}: ${all.join(', ')}` : reading };
}

/** Rolls each `[[formula]]` in a text. */
export function withInlineRolls(
  text: string,
  dice: Dice,
  read: (written: string) => Formula,
): Speech['parts'] {
  const pieces = text.split(/\[\[(.+?)\]\](?!\])/);
  if (pieces.length > 2 * LIMITS.inlineRolls + 1) {
    refuse(`A message can have at most ${LIMITS.inlineRolls} rolls in it.`);
  }
  return pieces
    .map((piece, index) => (index % 2 === 0 ? piece : inline(read(piece), dice)))
    .filter((part) => part !== '');
}
