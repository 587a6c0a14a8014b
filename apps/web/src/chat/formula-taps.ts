/** One more die: it joins those of its kind if the formula has a plain term of them. */
export function withDie(formula: string, sides: number): string {
  const term = new RegExp(`(^|\\+ ?)(\\d*)d${sides}(?= ?[+-]|$)`);
  if (term.test(formula))
    return formula.replace(
      term,
      (_, lead: string, count: string) => `${lead}${Number(count || 1) + 1}d${sides}`,
    );
  const [, dice = '', flat = ''] = /^(.*?) ?((?:^|[+-]) ?\d+)?$/.exec(formula.trim()) ?? [];
  return `${dice && `${dice}+`}1d${sides}${/^\d/.test(flat) ? '+' : ''}${flat}`;
}

/** Raises or lowers the number at the formula's end. */
export function withBonus(formula: string, by: number): string {
  const [, dice = '', flat = '0'] = /^(.*?) ?((?:^|[+-]) ?\d+)?$/.exec(formula.trim()) ?? [];
  const bonus = Number(flat.replace(' ', '')) + by;
  return bonus === 0 ? dice : `${dice}${bonus > 0 && dice ? '+' : ''}${bonus}`;
}
