import type { OwnMonster } from '../own-monsters.ts';
import { titled } from '../vocabulary.ts';
import { guarded } from './formula-guard.ts';
import { ATTACK_FIELDS, type Field, FIELDS, headingOf } from './headings.ts';

/** Without it, Excel takes the file for Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

const EXTRAS: Field[] = ['flavour', 'picture', 'alias'];
const STATS = FIELDS.filter((field) => !EXTRAS.includes(field));

function cell(value: string | number = ''): string {
  const text = guarded(String(value));
  return /[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function rowOf(monster: OwnMonster, slots: number[]): (string | number | undefined)[] {
  const values = {
    ...monster,
    ...monster.scores,
    types: titled(monster.types.join(', ')),
    size: titled(monster.size),
  };
  const attacks = slots.flatMap((slot) => {
    const attack = monster.attacks[slot];
    return [attack?.name, attack?.damage, attack && titled(attack.class)];
  });
  return [...STATS.map((each) => values[each]), ...attacks, ...EXTRAS.map((each) => values[each])];
}

/** One row for each monster, with its further attacks in numbered columns. */
export function monstersCsv(monsters: OwnMonster[]): string {
  const length = Math.max(1, ...monsters.map(({ attacks }) => attacks.length));
  const slots = Array.from({ length }, (_, slot) => slot);
  const attacks = slots.flatMap((slot) =>
    ATTACK_FIELDS.map((field) => `${headingOf(field)}${slot > 0 ? ` ${slot + 1}` : ''}`),
  );
  const rows = [
    [...STATS.map(headingOf), ...attacks, ...EXTRAS.map(headingOf)],
    ...monsters.map((monster) => rowOf(monster, slots)),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');
}

export const monstersJson = (monsters: OwnMonster[]): string =>
  `${JSON.stringify({ monsters }, null, 2)}\n`;
