import { plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { able, arena, harm, heal, type Showman } from './arena.ts';

/** When an ability happens, on whom, and what players learn of it, in any rule set. */
export function abilityRulings(cast: Showman): void {
  const { hit, miss } = cast.faces;
  const having = (...abilities: object[]) => able(cast, abilities);
  const pair = { Bob: 20, Cy: 20 };

  describe('abilities', () => {
    test('one with a text alone is shown for the GM to rule on', () => {
      const fight = arena(cast, { Ann: having({ when: 'turn', text: 'All flee' }) });
      expect(fight.use()).toEqual(['Ann uses Gift']);
      expect(plainText(fight.table.feed.gm.at(-1)!.line)).toBe('Ann uses Gift: All flee');
    });

    test('a turn is the creature’s action, with no roll to hit, on one target unless it says more', () => {
      const fight = arena(cast, { Ann: having({ when: 'turn', does: [harm('1')] }) }, pair);
      expect(() => fight.use(['Bob', 'Cy'])).toThrow('Refused');
      fight.use('Bob');
      expect(() => fight.bite('Bob', miss)).toThrow('Refused');
      expect(fight.hp('Bob', 'Cy')).toEqual([19, 20]);
    });

    test.each([
      ['self', [19, 20, 20, 20]],
      ['friends', [19, 19, 20, 20]],
      ['foes', [20, 20, 19, 19]],
    ])('`to: %s` reaches all such in the fight', (to, hp) => {
      const Ann = having({ when: 'turn', to, does: [harm('1')] });
      const fight = arena(cast, { Ann, Imp: having() }, { ...pair, Dot: 20 });
      fight.table.do({ type: 'set-fighting', creatures: [fight.table.id('Dot')], on: false });
      fight.use();
      expect(fight.hp('Ann', 'Imp', 'Bob', 'Cy', 'Dot')).toEqual([...hp, 20]);
    });

    test('after a hit come its rider, the attacker’s `hits` and the target’s `is-hit`', () => {
      const Ann = able(cast, [{ name: 'Rend', when: 'hits', does: [harm('2')] }], {
        onHit: [harm('1')],
      });
      const fight = arena(
        cast,
        { Ann },
        { Bob: having({ name: 'Spines', when: 'is-hit', does: [harm('3')] }) },
      );
      expect(fight.bite('Bob', miss)).toHaveLength(1);
      fight.end();
      expect(fight.bite('Bob', [...hit, 4])).toEqual([
        'Ann hits Bob for 4',
        'Ann’s Bite: Bob takes 1 damage',
        'Ann’s Rend: Bob takes 2 damage',
        'Bob’s Spines: Ann takes 3 damage',
      ]);
    });

    test('one that `hits` fells strikes back only with `falls`', () => {
      const Bob = having(
        { when: 'is-hit', does: [harm('3')] },
        { when: 'falls', does: [harm('5')] },
      );
      const fight = arena(cast, { Ann: having({ when: 'hits', does: [harm('19')] }) }, { Bob });
      fight.bite('Bob', [...hit, 1]);
      expect(fight.hp('Ann', 'Bob')).toEqual([15, 0]);
    });

    test('`round-ends` happens at each End, while it stands', () => {
      const fight = arena(cast, {
        Ann: having({ when: 'round-ends', to: 'foes', does: [harm('1')] }),
        Imp: having(),
      });
      fight.end();
      fight.end();
      fight.hurt('Ann', 20);
      fight.end();
      expect(fight.hp('Bob')).toEqual([18]);
    });

    test('at End come conditions, then abilities, the count of durations and recharges', () => {
      const ward = { kind: 'resist', of: 'fire', times: 0.5, rounds: 1 };
      const itch = { kind: 'condition', name: 'Itching', rounds: 1, eachRound: [harm('1')] };
      const Ann = having(
        { when: 'turn', recharge: 9, does: [ward, itch] },
        { name: 'Heat', when: 'round-ends', to: 'foes', does: [harm('1d6', { of: 'fire' })] },
      );
      const fight = arena(cast, { Ann });
      fight.use('Bob');
      expect(fight.end([6, 12], 'gm').filter((line) => /takes|d12/.test(line))).toEqual([
        'Itching: Bob takes 1 damage',
        'Ann’s Heat: Bob takes 3 fire damage',
        'Ann’s Gift is ready again: 12 on a d12',
      ]);
      expect(fight.effects('Bob')).toEqual([]);
    });

    test('`uses` is how often between rests, for what is set off too', () => {
      const fight = arena(
        cast,
        { Ann: having({ when: 'round-ends', to: 'foes', uses: 2, does: [harm('1')] }) },
        { Bob: 20, Cy: having() },
      );
      const { table } = fight;
      for (let ends = 0; ends < 3; ends++) fight.end();
      expect(fight.hp('Cy')).toEqual([18]);
      table.do({ type: 'end-fight' });
      table.rule({ type: 'heal', creature: table.id('Bob'), amount: 2 });
      table.rule({ type: 'rest', creatures: [table.id('Bob')] });
      table.do({ type: 'start-fight' }, table.gm, cast.faces.round);
      fight.end();
      expect(fight.hp('Bob')).toEqual([19]);
    });

    test('the summoned cannot summon, and keep no ability that did only that', () => {
      const summon = { kind: 'summon', monster: 'Imp', count: '1' };
      const abilities = having(
        { name: 'Split', when: 'round-ends', does: [summon] },
        { name: 'Howl', when: 'turn', does: [summon, harm('1')] },
      ).abilities;
      const fight = arena(cast, { Ann: having({ when: 'turn', to: 'self', does: [summon] }) });
      fight.table.rule({
        type: 'save-monster',
        monster: { ...cast.file.monster, name: 'Imp', abilities },
      });
      fight.use();
      expect(fight.table.creature('Imp').sheet).toMatchObject({
        abilities: [{ name: 'Howl', does: [harm('1')] }],
      });
    });
  });

  describe('secrets', () => {
    test('players are sent nothing of an ability until it happens, even once it is ordered', () => {
      const fight = arena(cast, { Ann: having({ when: 'turn', recharge: 9, does: [harm('1')] }) });
      const { table } = fight;
      table.plan('Ann', { action: 'ability-1', at: 'Bob' });
      expect(JSON.stringify([table.view('party'), table.feed.party])).not.toMatch(/Gift|ability-1/);
      table.next();
      expect(fight.end([12])).toEqual([]);
    });

    test.each(['foes', 'friends'])('one who lies hidden is not among anyone’s %s', (to) => {
      const Ann = having({ when: 'turn', to, does: [harm('1')] });
      const fight = arena(cast, { Ann, Imp: having() }, { Bob: 20, Cy: having() });
      for (const name of ['Imp', 'Cy']) fight.hide(name);
      fight.use();
      expect(fight.hp('Imp', 'Cy', to === 'foes' ? 'Bob' : 'Ann')).toEqual([20, 20, 19]);
    });

    test('by itself it does nothing to others, though it still heals itself', () => {
      const Ann = having(
        { when: 'round-ends', to: 'foes', does: [harm('1')] },
        { when: 'round-ends', does: [{ kind: 'summon', monster: 'Goblin', count: '1d2' }] },
        { when: 'round-ends', does: [heal('2')] },
        { when: 'falls', does: [harm('5')] },
      );
      const fight = arena(cast, { Ann, Imp: having() });
      fight.hide('Ann');
      fight.hurt('Ann', 5);
      expect([fight.end(), fight.hp('Ann')]).toEqual([[], [17]]);
      fight.hurt('Ann', 17);
      expect(fight.hp('Bob')).toEqual([20]);
    });

    test('what it does at the GM’s order is not named, on the log or on a sheet', () => {
      const does = [{ kind: 'modifier', on: 'attack', amount: -1, rounds: 2 }];
      const fight = arena(cast, { Ann: having({ when: 'turn', does }), Imp: having() });
      fight.hide('Ann');
      expect(fight.use('Bob')).toEqual([expect.stringMatching(/^Something unseen: Bob has −1/)]);
      expect(JSON.stringify(fight.table.view('party'))).not.toContain('Gift');
    });

    test('two different modifiers from the unseen both hold', () => {
      const does = [-1, -2].map((amount) => ({
        kind: 'modifier',
        on: 'attack',
        amount,
        rounds: 2,
      }));
      const fight = arena(cast, { Ann: having({ when: 'turn', does }), Imp: having() });
      fight.hide('Ann');
      fight.use('Bob');
      expect(Object.values(fight.table.creature('Bob').sheet.effects)).toMatchObject([
        { amount: -1 },
        { amount: -2 },
      ]);
    });

    test('under an alias, none of its words gives its name away', () => {
      const does = [harm('1', { of: 'Ann’s fire' }), { kind: 'condition', name: 'Annoyed' }];
      does.push({ kind: 'resist', of: 'Ann’s fire', times: 2, rounds: 2 });
      const fight = arena(cast, { Ann: having({ name: 'Ann’s Wail', when: 'turn', does }) });
      const { table } = fight;
      table.do({ type: 'disguise', creature: table.id('Ann'), alias: 'Shape' });
      table.plan('Shape', { action: 'ability-1', at: 'Bob' });
      table.next();
      expect(table.feed.party.slice(-3).map(({ line }) => plainText(line))).toEqual([
        'Shape’s Wail: Bob takes 1 fire damage',
        'Shape’s Wail: Bob is afflicted',
        'Shape’s Wail: Bob takes double damage from fire',
      ]);
    });
  });
}
