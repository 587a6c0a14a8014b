import { parseFormula } from '@dodeca/dice';

/** Changes a formula's arithmetic, and leaves the words that follow it where they are. */
function edited(typed: string, edit: (arithmetic: string) => string): string {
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
