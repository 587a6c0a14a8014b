// From cells to a monster, with each fault traced back to its cell.
import { SCORE_IDS } from '../../creatures/scores.ts';
import type { OwnMonster } from '../own-monsters.ts';
import { PICTURES } from '../pictures.ts';
import { ownMonsterSchema } from '../stat-block.ts';
import { MONSTER_LIMITS } from '../vocabulary.ts';
import { type Field, FIELDS, recordOf } from './headings.ts';
import { type Cell, type Findings, type Listing, quoted } from './reading.ts';
import { classIn, damageIn, isNothing, numberIn, sizeIn, typesIn } from './spellings.ts';

const asWritten = (text: string): string | undefined => text || undefined;

const VALUE_OF: Record<Field, (text: string) => unknown> = {
  name: (text) => text,
  types: typesIn,
  size: sizeIn,
  challengeRank: numberIn,
  ...recordOf(SCORE_IDS, () => numberIn),
  hp: (text) => numberIn(text, true),
  armor: (text) => (isNothing(text) ? 0 : numberIn(text)),
  flavour: asWritten,
  picture: (text) => PICTURES.find((art) => art === text.toLowerCase()),
  alias: asWritten,
};

export const sameValue = (field: Field, a: Cell, b: Cell): boolean =>
  JSON.stringify(VALUE_OF[field](a.text)) === JSON.stringify(VALUE_OF[field](b.text));

function cellAt({ cells, attacks }: Listing, [top, inner, part]: PropertyKey[]): Cell | undefined {
  if (top === 'attacks') {
    const attack = attacks[typeof inner === 'number' ? inner : MONSTER_LIMITS.attacks];
    return attack?.[part === 'damage' || part === 'class' ? part : 'attack'];
  }
  const field = FIELDS.find((each) => each === (top === 'scores' ? inner : top));
  return field && cells[field];
}

function problemAt(listing: Listing, path: PropertyKey[], demand: string): string {
  const { place, text } = cellAt(listing, path) ?? { place: listing.place, text: '' };
  if (path.join() === 'attacks') return `${place}: a monster’s attacks ${demand}.`;
  if (text === '') {
    return `${place}: has no value. ${demand.startsWith('must') ? `It ${demand}` : 'Fill it in'}.`;
  }
  const advice = {
    types: ', or several of those, or be left empty',
    hp: /^\d[.,]000$/.test(text) ? ', written with no point or comma' : '',
  };
  const field = path[0] === 'types' || path[0] === 'hp' ? path[0] : null;
  return `${place}: ${quoted(text)} ${demand}${field ? advice[field] : ''}.`;
}

/** Null if any of its cells is bad. */
export function understand(listing: Listing, { problems, warnings }: Findings): OwnMonster | null {
  const { cells } = listing;
  const values = recordOf(FIELDS, (field) => VALUE_OF[field](cells[field].text));
  const { strength, dexterity, mind, spirit, ...rest } = values;
  if (cells.picture.text !== '' && values.picture === undefined) {
    warnings.push(`The picture ${quoted(cells.picture.text)} is not in the set, and was left out.`);
  }
  const parsed = ownMonsterSchema.safeParse({
    ...Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined)),
    scores: { strength, dexterity, mind, spirit },
    attacks: listing.attacks.slice(0, MONSTER_LIMITS.attacks + 1).map((attack) => ({
      name: attack.attack.text,
      damage: damageIn(attack.damage.text),
      class: classIn(attack.class.text),
    })),
  });
  if (parsed.success) return parsed.data;
  for (const { path, message } of parsed.error.issues) {
    problems.push(problemAt(listing, path, message));
  }
  return null;
}
