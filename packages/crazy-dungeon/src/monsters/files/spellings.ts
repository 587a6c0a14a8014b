// From what people type to what the schema takes. What is not understood is left for it to refuse.
import { PHASE_OF_CLASS } from '../../combat/phases.ts';
import { MONSTER_TYPES } from '../../creatures/sheet.ts';
import { ATTACK_CLASSES, SIZES } from '../vocabulary.ts';

const plain = (text: string): string => text.normalize('NFKC').toLowerCase();

export const isNothing = (text: string): boolean => /^(?:[-–—]*|none|n\/?a|null)$/i.test(text);

/** "3", "3.0", "3,0", "+3", "3E+00" and "1,200". "1.000" could be one or a thousand, so it is not read. */
export function numberIn(text: string, mayBeThousands = false): number | string {
  const figures = plain(text).replace(/^['+]/, '');
  if (mayBeThousands && /^[1-9][.,]000$/.test(figures)) return text;
  if (/^\d(?:[.,]\d+)?e\+\d+$/.test(figures)) return Number(figures.replace(',', '.'));
  if (/^\d+(?:[.,]0*)?$/.test(figures)) return Number.parseInt(figures, 10);
  return /^[1-9][.,' ’]\d{3}(?:[.,]00?)?$/.test(figures)
    ? Number(figures.charAt(0) + figures.slice(2, 5))
    : text;
}

export const damageIn = (text: string): string =>
  text.replace(/^'?(\d+)(?:[.,]0{1,2})?$/, '$1').replace(/(?<=\d) ?d ?(?=\d)/gi, 'd');

export function typesIn(text: string): string[] {
  const words = isNothing(text) ? [] : plain(text).split(/[\s,;/|&+[\]'"]+/);
  const types = words
    .filter((word) => word !== '' && word !== 'and')
    .map((word) => word.replace(/ies$/, 'y').replace(/s$/, ''));
  // One more than there are types is enough to be refused.
  return [...new Set(types)].slice(0, MONSTER_TYPES.length + 1);
}

export const sizeIn = (text: string): string =>
  SIZES.find((size) => size.startsWith(plain(text).replace(/\.$/, '') || 'medium')) ?? text;

export function classIn(text: string): string {
  const letters = plain(text)
    .replace(/[^\p{L}\d]/gu, '')
    .replace('ranged', 'missile');
  const spells = (each: (typeof ATTACK_CLASSES)[number]): boolean => {
    const words = each.split('/');
    return [words.join(''), words.toReversed().join(''), PHASE_OF_CLASS[each]].includes(letters);
  };
  return ATTACK_CLASSES.find(spells) ?? text;
}
