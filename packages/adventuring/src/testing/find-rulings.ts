import { describe, expect, test } from 'vitest';
import type { WorldInView } from '../views.ts';
import { type Cast, company } from './company.ts';

export function findRulings(cast: Cast) {
  /** The GM has rolled openly on a table whose every row says this. */
  function rolled(result: string, game = company(cast)) {
    const { table } = game;
    const text = `| d2 | Result |\n|-|-|\n| 1-2 | ${result} |`;
    table.do({ type: 'write-handout', handout: 'road', title: 'Road', text });
    table.do({ type: 'roll-on-table', page: 'road', table: 0 });
    const { id: entry, finds = { monsters: [], treasure: [] } } = table.feed.gm.at(-1)!;
    const bare = (list: typeof finds.monsters) => list.map(({ id, count }) => ({ id, count }));
    const placing = { entry, hidden: false };
    return {
      ...game,
      named: [...finds.monsters, ...finds.treasure].map(({ name, count }) => `${count} ${name}`),
      monsters: {
        type: 'place-found-monsters',
        ...placing,
        monsters: bare(finds.monsters),
      } as const,
      treasure: {
        type: 'place-found-treasure',
        ...placing,
        treasure: bare(finds.treasure),
      } as const,
    };
  }

  describe('what a roll on a table offers', () => {
    test.each([
      ['3 goblins and a wolf', ['3 Goblin', '1 Wolf']],
      ['Two hungry WOLVES', ['2 Wolf']],
      ['Goblins (4)', ['4 Goblin']],
      ['Goblin', ['1 Goblin']],
      ['2 [sneaks](monster:goblin), led by [Grub](monster:goblin)', ['3 Goblin']],
      ['[5 sneaks](monster:goblin)', ['5 Goblin']],
      ['Old goblin tracks, 0 wolves and a glint of gold', []],
      ['1,200gp, 3 torches and 20 arrows', ['1200 gp', '3 Torch', '20 Arrow']],
      ['10 gold pieces and [a light](item:torch)', ['10 gp', '1 Torch']],
      ['%%2 goblins%% Silence', ['2 Goblin']],
    ])('%s', (result, named) => expect(rolled(result).named).toEqual(named));

    test('monsters are placed once, by the GM alone, and again after an undo', () => {
      const { table, ann, monsters } = rolled('3 goblins');
      const goblins = () =>
        Object.values(ann.view().creatures).filter(({ side }) => side === 'foes');
      expect(table.heardBy(ann.seat).filter(({ finds }) => finds)).toEqual([]);
      expect(table.try(monsters, ann.seat)).toMatchObject({ code: 'forbidden' });
      table.do(monsters);
      expect(table.try({ ...monsters, hidden: true })).toMatchObject({ code: 'stale' });
      expect(goblins()).toHaveLength(3);
      table.do({ type: 'undo', action: table.lastAction });
      expect(goblins()).toHaveLength(0);
      table.do({ ...monsters, hidden: true });
      expect([goblins().length, Object.keys(table.view('gm').creatures).length]).toEqual([0, 6]);
    });

    test('treasure becomes one pile, shown or hidden', () => {
      const { table, ann, treasure } = rolled('12 gp and 2 torches');
      const piles = () => (table.view('gm').world as WorldInView).trade.piles;
      table.do({ ...treasure, hidden: true });
      expect(table.try(treasure)).toMatchObject({ code: 'stale' });
      expect([piles().length, ann.world().trade.piles]).toEqual([1, []]);
      table.do({ type: 'undo', action: table.lastAction });
      table.do(treasure);
      expect(ann.world().trade.piles).toMatchObject([
        { gold: 12, stacks: [{ lot: { item: 'torch', count: 2 } }] },
      ]);
    });

    test('while the party is split, only the group in hand hears it and meets them', () => {
      const game = company(cast);
      game.sendDown(game.ann);
      const { table, ann, bob, monsters } = rolled('A goblin', game);
      table.do(monsters);
      const heard = [ann, bob].map(({ seat }) => table.heardBy(seat).some(({ card }) => card));
      expect(heard).toEqual([true, false]);
      const { scene, tokens } = table.view('gm');
      expect([scene!.name, table.id('Goblin') in tokens]).toEqual(['Cellar', true]);
    });
  });
}
