import { parseFormula } from '@dodeca/dice';

/** The name of a sheet's field, with the space that parts it from its dice. */
const FIELD = /@\p{L}[\p{L}\p{M}\p{N}_.]*(?:\s+(?=d[\d(%@]))?/giu;
/** A number that the notation takes anywhere, and that nobody types so. */
const STAND_IN = '(007)';

/** Changes a formula's arithmetic, and leaves its fields and the words that follow it as they are. */
function edited(typed: string, edit: (arithmetic: string) => string): string {
  const fields: string[] = typed.match(FIELD) ?? [];
  const changed = editedPlain(typed.replace(FIELD, STAND_IN), edit);
  return changed.replaceAll(STAND_IN, () => fields.shift() ?? STAND_IN);
}

function editedPlain(typed: string, edit: (arithmetic: string) => string): string {
  const parsed = parseFormula(typed);
  if (!parsed.ok) return edit(typed.trim());
  const { text, comment } = parsed.formula;
  const [, arithmetic = '', edge = ''] = /^(.*?)( adv| dis)?$/.exec(text) ?? [];
  const isMarked = typed.slice(0, typed.lastIndexOf(comment)).trimEnd().endsWith('#');
  return `${edit(arithmetic)}${edge}${comment && `${isMarked ? ' #' : ''} ${comment}`}`;
}

/** The dice, and the number that is added at their end. */
function partsOf(arithmetic: string): [dice: string, bonus: number] {
  const [, dice = '', bonus = '0'] = /^(.*?)((?:^|(?<![*/%<>=])[+-])\d+)?$/.exec(arithmetic) ?? [];
  return [dice, Number(bonus)];
}

const sumOf = (dice: string, bonus: number): string =>
  bonus === 0 ? dice : `${dice}${bonus > 0 && dice ? '+' : ''}${bonus}`;

/** One more die: it joins those of its kind if the formula has a plain term of them. */
export const withDie = (formula: string, sides: number): string =>
  edited(formula, (arithmetic) => {
    const term = new RegExp(`(^[^({[]*\\+|^)(\\d*)d${sides}(?=[+-]|$)`);
    if (term.test(arithmetic)) {
      return arithmetic.replace(
        term,
        (_, lead: string, count: string) => `${lead}${Number(count || 1) + 1}d${sides}`,
      );
    }
    const [dice, bonus] = partsOf(arithmetic);
    return sumOf(`${dice && `${dice}+`}1d${sides}`, bonus);
  });

/** Raises or lowers the number at the end of the arithmetic. */
export const withBonus = (formula: string, by: number): string =>
  edited(formula, (arithmetic) => {
    const [dice, bonus] = partsOf(arithmetic);
    return sumOf(dice, bonus + by);
  });
