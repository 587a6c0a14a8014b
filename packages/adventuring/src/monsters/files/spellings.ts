// From what people type to what the schema takes. What is not understood is left for it to refuse.

export const plainLetters = (text: string): string => text.normalize('NFKC').toLowerCase();

export const isNothing = (text: string): boolean => /^(?:[-–—]*|none|n\/?a|null)$/i.test(text);

/** "3", "3.0", "3,0", "+3", "3E+00" and "1,200". "1.000" could be one or a thousand, so it is not read. */
export function numberIn(text: string, mayBeThousands = false): number | string {
  const figures = plainLetters(text).replace(/^['+]/, '');
  if (mayBeThousands && /^[1-9][.,]000$/.test(figures)) return text;
  if (/^\d(?:[.,]\d+)?e\+\d+$/.test(figures)) return Number(figures.replace(',', '.'));
  if (/^\d+(?:[.,]0*)?$/.test(figures)) return Number.parseInt(figures, 10);
  return /^[1-9][.,' ’]\d{3}(?:[.,]00?)?$/.test(figures)
    ? Number(figures.charAt(0) + figures.slice(2, 5))
    : text;
}

export const damageIn = (text: string): string =>
  text.replace(/^'?(\d+)(?:[.,]0{1,2})?$/, '$1').replace(/(?<=\d) ?d ?(?=\d)/gi, 'd');

/** The words of a list, however it is punctuated. */
export const wordsIn = (text: string): string[] =>
  isNothing(text)
    ? []
    : plainLetters(text)
        .split(/[\s,;/|&+[\]'"]+/)
        .filter((word) => word !== '' && word !== 'and');
