import { expect, test } from 'vitest';
import type { MonsterView } from '../sheet/view.ts';
import { camp } from '../testing/camp.ts';
import { fighter } from '../testing/creatures.ts';

/** Ann has handed Tam, a hired commoner, a torch and 5 gp. */
function hiring() {
  const scene = camp(fighter({ items: { torch: 2, 'flint-and-steel': 1 }, gold: 20 }));
  const { table, ann } = scene;
  table.do({ type: 'add-person', name: 'Tam', art: 'miner' });
  const tam = table.id('Tam');
  table.do({ type: 'hire', creatures: [tam], on: true });
  ann.does('give-item', { stack: 'torch', count: 1, to: tam });
  ann.does('give-gold', { amount: 5, to: tam });
  const pack = () => (table.view('party').creatures[tam]!.sheet as MonsterView).pack!;
  return { scene, table, ann, tam, pack };
}

test('heroes give to a hireling, and take from it', () => {
  const { scene, ann, tam, pack } = hiring();
  expect(pack()).toMatchObject({ gold: 5, items: [{ label: 'Torch' }] });
  scene.bob.does('take-item', { stack: 'torch', count: 1, from: tam });
  expect(scene.said.at(-1)).toBe('Bob takes Torch from Tam');
  expect(ann.tries('take-gold', { amount: 6, from: tam })).toBe('Tam has only 5 gp.');
  ann.does('take-gold', { amount: 5, from: tam });
  expect([ann.sheet.gold, scene.bob.sheet.items.torch]).toEqual([20, 1]);
  expect(pack()).toMatchObject({ gold: 0, items: [] });
});

test('nobody takes from a hero, nor from a hireling in a fight', () => {
  const { scene, table, ann, tam } = hiring();
  const torch = { stack: 'torch', count: 1 };
  expect(scene.bob.tries('take-item', { ...torch, from: ann.id })).toMatch('Only Ann can');
  table.do({ type: 'start-fight' });
  expect(ann.tries('take-item', { ...torch, from: tam })).toMatch('hand it over, as a turn');
  table.plan('Tam', { action: 'give-torch', at: 'Ann' });
  table.next();
  expect(ann.sheet.items.torch).toBe(2);
});

test('a hireling carries 3 items for each point of Strength, and wears none of them', () => {
  const { scene, ann, tam, pack } = hiring();
  expect(pack().load).toMatch(/ of 6$/);
  scene.gm('put-item', { place: { creature: ann.id }, item: 'sword', count: 9 });
  expect(ann.tries('give-item', { stack: 'sword', count: 9, to: tam })).toMatch('Tam has no room');
  scene.gm('put-item', { place: { creature: tam }, item: 'chain-mail', count: 1 });
  const wear = { creature: tam, stack: 'chain-mail', chore: 'wear' };
  expect(scene.gmTries('do-chore', wear)).toMatch('Tam cannot wear');
});

test('its torch gives light, and burns out', () => {
  const { scene, table, tam, pack } = hiring();
  scene.gm('do-chore', { creature: tam, stack: 'torch', chore: 'light' });
  expect(table.rules.light!(table.creature('Tam').sheet)).toBeGreaterThan(0);
  scene.gm('pass-time', { seconds: 24 * 3600 });
  expect(pack().items).toEqual([]);
});

test('it gets no share of gold, and rests when the heroes do', () => {
  const { scene, table, ann, tam } = hiring();
  scene.gm('make-pile', { name: 'Chest' });
  const pile = scene.trade('gm').piles[0]!.id;
  scene.gm('set-pile', { pile, gold: 10, shown: true });
  expect(scene.gmTries('split-gold', { pile, among: [ann.id, tam] })).toMatch('gets no share');
  scene.gm('set-option', { option: 'restRestoresHp', on: true });
  scene.gm('hurt', { creature: tam, amount: 2 });
  scene.gm('rest', { creatures: [ann.id] });
  expect(table.creature('Tam').sheet.hp).toBe(4);
});

test('it keeps its pack when it is given numbers', () => {
  const { table, tam, pack } = hiring();
  table.do({ type: 'give-numbers', creature: tam, monster: 'toll-troll' });
  expect(pack()).toMatchObject({ gold: 5, load: expect.stringMatching(/ of 12$/) as string });
});

test.each([
  ['is dismissed', (tam: string) => ({ type: 'hire', creatures: [tam], on: false })],
  ['turns foe', (tam: string) => ({ type: 'set-side', creatures: [tam], side: 'foes' })],
  ['is removed', (tam: string) => ({ type: 'remove', creatures: [tam] })],
  [
    'dies',
    (creature: string) => ({ type: 'rules', command: { type: 'set-dead', creature, dead: true } }),
  ],
])('what it carries is left as loot when it %s, and undo gives it back', (_, parting) => {
  const { scene, table, tam, pack } = hiring();
  table.do(parting(tam));
  expect(scene.trade().piles).toMatchObject([
    { name: 'Tam’s pack', gold: 5, stacks: [{ label: 'Torch' }] },
  ]);
  table.do({ type: 'undo', action: table.lastAction });
  expect([scene.trade().piles, pack().gold]).toEqual([[], 5]);
});
