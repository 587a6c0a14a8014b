// A list in one cell: attacks, spells or gear, each of which may have a roll.
import { type Fields, isObject, isTooDeep, tidy } from '@dodeca/adventuring/public';
import type { Filler } from '../../formulas/filler.ts';
import { OPEN_LIMITS } from '../../limits.ts';
import type { Row } from '../../sheets/sheet.ts';
import { wordsOf } from './cells.ts';
import type { Written } from './grid.ts';

export type Entry = Omit<Row, 'id'>;

const DICE = /(?<![\p{L}\d])\d*d\d+(?: ?[+−-] ?\d+(?:d\d+)?)*(?![\p{L}\d])/iu;
/** Words up to the length of a row, or as much of one word. */
const ROWFUL = new RegExp(
  `\\S.{0,${OPEN_LIMITS.rowLength - 1}}(?= |$)|\\S{${OPEN_LIMITS.rowLength}}`,
  'g',
);

export function jsonListIn(text: string): unknown[] | null {
  if (!text.startsWith('[')) return null;
  try {
    const list = JSON.parse(text) as unknown[];
    return isTooDeep(list) ? null : list;
  } catch {
    return null;
  }
}

/** At the strongest mark that it has. Commas part no sentence, and nothing parts a bracket. */
function partsOf(text: string): string[] {
  if (text.includes('\n')) return text.split('\n');
  const isProse = /[.:] |\.$/.test(text);
  const mark = [';', '|', '•', ...(isProse ? [] : [','])].find((each) => text.includes(each));
  const parts = [''];
  let depth = 0;
  for (const sign of text) {
    depth = Math.max(0, depth + Number('([{'.includes(sign)) - Number(')]}'.includes(sign)));
    parts.push(...(sign === mark && depth === 0 ? [''] : [(parts.pop() ?? '') + sign]));
  }
  return parts;
}

function isRoll(text: string, filler: Filler): boolean {
  if (text.length > OPEN_LIMITS.formulaLength || !/@|d[\d%(]/i.test(text)) return false;
  const filled = filler.fill(text);
  return filled.ok && !filled.formula.comment;
}

/** "Bite: 1d20 + @bonus" and "Bite (1d6)" are a name and a roll. Prose rolls its first dice. */
function entryOfText(line: string, filler: Filler): Entry {
  const text = tidy(line).replace(/^[-*•] /, '');
  const [, name, roll] = /^(.+): (.+)$/.exec(text.slice(0, 2 * OPEN_LIMITS.rowLength + 2)) ?? [];
  if (name && roll && text.endsWith(roll) && isRoll(roll, filler)) return { text: name, roll };
  const dice = DICE.exec(text)?.[0] ?? '';
  if (!isRoll(dice, filler)) return { text, roll: '' };
  const end = [` ${dice}`, ` (${dice})`].find((each) => text.endsWith(each));
  return { text: end ? text.slice(0, -end.length) : text, roll: dice };
}

function entryOfObject(entry: Fields, filler: Filler): Entry {
  const pairs = Object.entries(entry);
  const [name, about, roll] = [
    /^(?:name|title|text)$/i,
    /^(?:desc|description|entries|effect)$/i,
    /^(?:roll|formula|dice|dmg|damage(?:.?dice)?)$/i,
  ].map((keys) => pairs.find(([key]) => keys.test(key)));
  const formula = tidy(wordsOf(roll?.[1]));
  const isRolled = isRoll(formula, filler) || (roll?.[0] === 'roll' && filler.fill(formula).ok);
  const rest = pairs.filter(
    (pair) => pair !== name && !(pair === roll && isRolled) && wordsOf(pair[1]),
  );
  const details = about
    ? wordsOf(about[1])
    : rest.map(([key, value]) => `${key} ${wordsOf(value)}`).join(', ');
  const text = tidy([wordsOf(name?.[1]), details].filter(Boolean).join(about ? '. ' : ', '));
  if (isRolled) return { text: text || formula, roll: formula };
  return roll?.[1] === '' ? { text, roll: '' } : entryOfText(text, filler);
}

/** An entry that is too long for one row goes on in the next. */
export function entriesFrom(written: Written, filler: Filler): Entry[] {
  const listed = Array.isArray(written)
    ? written
    : (jsonListIn(String(written)) ?? partsOf(wordsOf(written)));
  return listed
    .slice(0, 2 * OPEN_LIMITS.rows + 2)
    .map((each) =>
      isObject(each) ? entryOfObject(each, filler) : entryOfText(wordsOf(each), filler),
    )
    .flatMap(({ text, roll }) =>
      (text.match(ROWFUL) ?? []).map((part, index) => ({
        text: part,
        roll: index === 0 ? roll : '',
      })),
    );
}
