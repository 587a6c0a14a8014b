import { describe, expect, test } from 'vitest';
import { revisionOf } from '../../table/texts/revision.ts';
import { skirmish, type Subject } from './subject.ts';

export function creatures(subject: Subject) {
  const { monster, rules } = subject;
  const base = rules.bestiary(rules.newWorld).find(({ id }) => id === monster)!.name;

  describe('creatures', () => {
    test('six are placed, numbered and apart, and hitting one leaves five unhurt', () => {
      const { table, wound } = skirmish(subject, 1);
      table.do({ type: 'place', monster, count: 6 });
      wound(`${base} 3`, 1);
      const { creatures, tokens } = table.view('gm');
      const six = [1, 2, 3, 4, 5, 6].map((number) => table.id(`${base} ${number}`));
      expect(six.map((id) => creatures[id]!.health.share === 1)).toEqual([
        true,
        true,
        false,
        true,
        true,
        true,
      ]);
      expect(new Set(Object.values(tokens).map(String)).size).toBe(9);
    });

    test('a creature placed hidden takes its number only when it is revealed', () => {
      const { table } = skirmish(subject, 1);
      table.do({ type: 'place', monster, count: 2, hidden: true });
      table.do({ type: 'place', monster, count: 2 });
      const lurker = table.id(`${base} B`);
      table.do({ type: 'hide', creatures: [lurker], on: false });
      expect(table.view('party').creatures[lurker]!.name).toBe(`${base} 3`);
    });

    test('a player cannot act for another’s creature, and cannot tell hidden from absent', () => {
      const { table, ana } = skirmish(subject);
      const move = (creature: string) => table.try({ type: 'move', creature, to: [10, 7] }, ana);
      table.do({ type: 'hide', creatures: [table.id('Foe 2')], on: true });
      const { state } = table;
      expect(move(table.id('Hero B'))).toEqual({
        ok: false,
        code: 'forbidden',
        reason: 'Hero B is not yours to play.',
      });
      expect(move(table.id('Foe 1'))).toMatchObject({ code: 'forbidden' });
      expect(move(table.id('Foe 2'))).toEqual(move('nobody'));
      expect(
        table.try({ type: 'rules', command: subject.hurt(table.id('Foe 1'), 1) }, ana),
      ).toMatchObject({ code: 'forbidden' });
      expect(table.state).toBe(state);
    });

    test('a hidden token makes way for a newcomer', () => {
      const { table } = skirmish(subject, 1);
      table.do({ type: 'place', monster, count: 1, hidden: true });
      table.do({ type: 'place', monster, count: 6 });
      expect(new Set(Object.values(table.view('gm').tokens).map(String)).size).toBe(10);
    });

    test('a new name is told, and cannot be another’s', () => {
      const { table, ana } = skirmish(subject);
      const rename = (name: string) =>
        table.try({ type: 'rename', creature: table.id('Hero A'), name }, ana);
      expect(rename('foe 2')).toMatchObject({ reason: 'Someone here is already called foe 2.' });
      rename('Ash');
      expect(table.feed.party.at(-1)!.line).toEqual([
        { strong: 'Hero A' },
        ' is now called ',
        { strong: 'Ash' },
      ]);
    });

    test('a note reaches its writer alone, and no rewind takes it', () => {
      const { table, ana, ben } = skirmish(subject);
      const creature = table.id('Hero A');
      table.do({ type: 'note', creature, text: 'Owes Ben' }, ana);
      table.do({ type: 'rewind', action: table.lastAction });
      expect(table.seatView(ana).notes).toEqual({ [creature]: revisionOf('Owes Ben') });
      const others = [table.view('gm'), table.seatView(), table.seatView(ben), table.feed];
      expect(JSON.stringify(others)).not.toMatch(RegExp(`Owes Ben|${revisionOf('Owes Ben')}`));
    });

    test('an alias hides name and picture from the party until it is dropped', () => {
      const { table } = skirmish(subject);
      const { id: creature, art } = table.creature('Foe 1');
      table.do({ type: 'disguise', creature, alias: 'Pale man' });
      expect(table.view('party').creatures[creature]).toMatchObject({
        name: 'Pale man',
        trueName: null,
      });
      expect(table.view('party').creatures[creature]!.art).not.toBe(art);
      expect(table.view('gm').creatures[creature]!.trueName).toBe('Foe 1');
      table.do({ type: 'disguise', creature, alias: null });
      expect(table.view('party').creatures[creature]).toMatchObject({ name: 'Foe 1', art });
    });

    test('a lent hero obeys the borrower until it is given back', () => {
      const { table, ana } = skirmish(subject);
      const creature = table.id('Hero B');
      table.do({ type: 'lend', creature, to: ana });
      expect(table.try({ type: 'move', creature, to: [11, 7] }, ana).ok).toBe(true);
      table.do({ type: 'lend', creature, to: null });
      expect(table.try({ type: 'move', creature, to: [12, 7] }, ana).ok).toBe(false);
    });

    test('a removed player’s hero is free for another to take up', () => {
      const { table, ana, ben } = skirmish(subject);
      const take = { type: 'take-hero', creature: table.id('Hero B') } as const;
      expect(table.try(take, ana)).toMatchObject({ reason: 'Hero B already has a player.' });
      table.do({ type: 'remove-seat', seat: ben });
      table.do(take, ana);
      expect(Object.keys(table.seatView(ana).controls)).toHaveLength(2);
    });

    test('a hidden hero’s token is seen by its own player alone', () => {
      const { table, ana, ben } = skirmish(subject);
      const hero = table.id('Hero A');
      const at = table.view('party').tokens[hero];
      table.do({ type: 'hide', creatures: [hero], on: true });
      expect(table.view('party').tokens[hero]).toBeUndefined();
      expect(table.seatView(ana).controls[hero]!.hiddenAt).toEqual(at);
      expect(table.seatView(ben).controls[hero]).toBeUndefined();
    });
  });
}
