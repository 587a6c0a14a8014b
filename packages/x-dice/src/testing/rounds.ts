import { plainText } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import type { ItemPower } from '../gear/powers.ts';
import { skirmish } from './party.ts';

type Table = ReturnType<typeof skirmish>;

export const hp = (table: Table, name: string) => table.creature(name).sheet.hp;
export const lost = (table: Table, name: string) =>
  table.creature(name).sheet.maxHp - hp(table, name);
export const effectsOn = (table: Table, name: string) =>
  Object.keys(table.creature(name).sheet.effects);
export const lastCard = (table: Table, audience: 'gm' | 'party' = 'party') =>
  table.feed[audience].findLast(({ card }) => card)!.card!;
export const lastLine = (table: Table) => plainText(table.feed.party.at(-1)!.line);

export const optionOf = (table: Table, name: string, id: string) =>
  table.seatView().controls[table.id(name)]!.options.find((option) => option.id === id);

/** The id of the first option that starts so, for those that name an item. */
export const optionLike = (table: Table, name: string, start: string) =>
  table.seatView().controls[table.id(name)]!.options.find(({ id }) => id.startsWith(start))!;

/** Plans one creature's turn and plays it, with exactly these faces. */
export function play(
  table: Table,
  who: string,
  action: string,
  at: string | string[] | undefined,
  faces: number[],
) {
  table.plan(who, { action, at });
  table.next(faces);
  return table;
}

export const nextRound = (table: Table) => table.next([6, 1]);

/** Hero makes one attack on Foe. */
export const attack = (attacker: Sheet, foe: Sheet, faces: number[], action = 'sword') =>
  play(skirmish({ Hero: attacker }, { Foe: foe }), 'Hero', action, 'Foe', faces);

export const refusal = (table: Table, command: object, seat = table.gm) => {
  const answer = table.try({ type: 'rules', command }, seat);
  return answer.ok ? null : answer.reason;
};

/** One of the GM's own items, as the particulars of a pack. */
export const carrying = (power: ItemPower, charges?: number) => ({
  particulars: [
    {
      item: {
        id: 'own-thing',
        name: 'Thing',
        art: 'ring',
        words: '',
        price: 0,
        load: 0,
        heals: null,
        power,
        ...(charges && { charges }),
      },
      count: 1,
    },
  ],
});
