import { plainText } from '@dodeca/protocol';
import type { Working } from '../abilities/ability.ts';
import type { SheetInView } from '../views.ts';
import { type Cast, company } from './company.ts';

export const harm = (amount: string, more = {}): Working => ({ kind: 'damage', amount, ...more });

export const box = (left: number, top: number, right: number, bottom: number) =>
  [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ] as [number, number][];

/** All three have 50 HP, and stand in a column at the west end of an open cellar. */
export function vault(cast: Cast) {
  const game = company(cast);
  const { table, ann, bob, cy, gm } = game;
  table.do({ type: 'new-scene', name: 'Vault', size: { width: 16, height: 12 } });
  const scene = table.view('gm').scene!.id;
  table.do({
    type: 'paint',
    scene,
    paint: 'floor',
    shapes: [{ kind: 'polygon', corners: box(0, 0, 16, 12) }],
  });
  table.do({ type: 'set-scene', scene, fog: 'none' });
  table.do({ type: 'bring-party', scene });
  const toughen = (creature: string) => {
    for (const number of ['max-hp', 'hp']) gm('set-number', { creature, number, value: 50 });
  };
  const put = (creature: string, x: number, y: number) =>
    table.do({ type: 'move', creature, to: [x, y], lift: true });
  [ann, bob, cy].forEach(({ id }, index) => {
    toughen(id);
    put(id, 2, 3 + 2 * index);
  });
  const lost = (...ids: string[]) =>
    ids.map((id) => 50 - (table.state.game.creatures[id]!.sheet as SheetInView).hp);
  return {
    ...game,
    scene,
    put,
    toughen,
    lost,
    allLost: () => lost(ann.id, bob.id, cy.id),
    sent: () => JSON.stringify([ann.view(), table.seatView(ann.seat), table.heardBy(ann.seat)]),
    said: () => plainText(table.feed.party.at(-1)!.line),
  };
}
