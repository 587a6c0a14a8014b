import { TestTable } from '@dodeca/engine/testing';
import { type FeedEntry, plainText } from '@dodeca/protocol';
import { open } from './index.ts';
import type { StarterId } from './layouts/starters.ts';
import type { Sheet } from './sheets/sheet.ts';
import type { OpenSheetView } from './sheets/view.ts';
import type { World } from './world.ts';

/** Ana plays Arden. Every die is scripted. */
export function openTable(starter?: StarterId) {
  const table = new TestTable<Sheet, World>(open as never);
  const ana = table.seat('Ana');
  if (starter) table.rule({ type: 'use-starter', starter });
  table.do({ type: 'add-hero', hero: 'arden' }, ana);
  const layout = (role: 'heroes' | 'monsters' = 'heroes') => table.state.game.world.uses[role];
  const lines = (entries: FeedEntry[]) => entries.map(({ line }) => plainText(line));
  return {
    table,
    ana,
    arden: table.id('Arden'),
    layout,
    field: (field: object, role?: 'monsters') =>
      table.rule({ type: 'set-field', layout: layout(role), field }),
    fields: () => table.state.game.world.layouts[layout()]!.fields,
    refusal: (command: object, seat = table.gm) => {
      const answer = table.try({ type: 'rules', command }, seat);
      return answer.ok ? null : answer.reason;
    },
    set: (who: string, field: string, value: unknown) =>
      table.rule({ type: 'set-value', creature: table.id(who), field, value }),
    sheet: (who: string, audience = 'gm') =>
      table.view(audience).creatures[table.id(who)]!.sheet as OpenSheetView,
    told: (audience: 'gm' | 'party' = 'party') => lines(table.feed[audience]),
    row: (audience: 'gm' | 'party' = 'party') => table.feed[audience].at(-1)!.card!.rolls[0]!,
    place(name: string, count = 1, hidden = false) {
      const listed = () => table.seatView().gm!.bestiary.find((each) => each.name === name);
      if (!listed()) table.rule({ type: 'save-monster', monster: { name, values: {} } });
      table.do({ type: 'place', monster: listed()!.id, count, hidden });
    },
  };
}
