import { plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { isPlanned, skirmish, type Subject, testOfPlans } from './subject.ts';

export function takeBack(subject: Subject) {
  const ofPlans = testOfPlans(subject);

  function walking() {
    const all = skirmish(subject);
    const { table, ana } = all;
    const creature = table.id('Hero A');
    const place = () => table.view('party').tokens[creature]!;
    const start = place();
    const walk = () => table.do({ type: 'move', creature, to: [place()[0] + 1, place()[1]] }, ana);
    const offer = (seat = ana) => table.seatView(seat).takeBack;
    const take = (seat = ana, action = table.lastAction) =>
      table.try({ type: 'take-back', action }, seat);
    return { ...all, creature, place, start, walk, offer, take };
  }

  describe('a player takes back', () => {
    test('their own moves, one after the other, and nobody else’s', () => {
      const { table, ana, ben, place, start, walk, offer, take } = walking();
      const autoPlay = isPlanned(subject);
      if (autoPlay) table.do({ type: 'auto-play', on: true });
      walk();
      walk();
      expect([offer()?.label, offer(ben), take(ben).ok]).toEqual(['Hero A moves', null, false]);
      take(ana, offer()!.action);
      take(ana, offer()!.action);
      expect([place(), offer(), table.state.pending.autoPlay]).toEqual([start, null, autoPlay]);
    });

    ofPlans('a plan, until dice are rolled', () => {
      const { table, ana, creature, offer, take } = walking();
      table.do({ type: 'start-fight' });
      const plan = () =>
        table.do(
          { type: 'plan', round: 1, creatures: [creature], targets: [table.id('Foe 1')] },
          ana,
        );
      plan();
      take();
      expect(table.view('party').fight!.combatants[creature]!.plan).toBeNull();
      plan();
      const { action } = offer()!;
      table.next();
      expect([offer(), take(ana, action).ok]).toEqual([null, false]);
    });

    const sequels: Record<string, (scene: ReturnType<typeof walking>, lurker: string) => void> = {
      'the GM has rolled': ({ table }) => table.do({ type: 'roll', formula: '1d6' }),
      'the GM has rolled within a sentence': ({ table }) =>
        table.do({ type: 'say', text: 'A dart, for [[1d4]]' }),
      'the GM has rolled for their eyes alone': ({ table, ana }) =>
        table.do({ type: 'roll', formula: '1d6', to: [ana] }),
      'the GM has dealt damage': ({ wound }) => wound('Hero A', 1),
      'the GM has dealt damage and undone it': ({ table, wound }) => {
        wound('Hero A', 1);
        table.do({ type: 'undo', action: table.lastAction });
      },
      'the GM has revealed a monster': ({ table }, lurker) =>
        table.do({ type: 'hide', creatures: [lurker], on: false }),
      'the GM has moved a monster': ({ table }) =>
        table.do({ type: 'move', creature: table.id('Foe 1'), to: [9, 9] }),
      'the GM has asked for a roll': ({ table, creature }) =>
        table.rule(subject.ask([creature]) as object),
    };

    function ambushed() {
      const scene = walking();
      const { table } = scene;
      table.do({ type: 'place', monster: subject.monster, count: 1, hidden: true });
      const lurker = Object.values(table.state.game.creatures).find(({ hidden }) => hidden)!.id;
      scene.walk();
      return { ...scene, lurker, action: table.lastAction };
    }

    test.each(Object.keys(sequels))('no step after which %s', (sequel) => {
      const scene = ambushed();
      const { ana, offer, take, action, lurker } = scene;
      sequels[sequel]!(scene, lurker);
      expect([offer(), take(ana, action).ok]).toEqual([null, false]);
      scene.walk();
      expect(take().ok).toBe(true);
    });

    test('a step after talk, others’ steps and whatever the GM did unseen', () => {
      const { table, ana, ben, take, action, lurker } = ambushed();
      table.do({ type: 'say', text: 'Are you sure?' });
      table.do({ type: 'move', creature: table.id('Hero B'), to: [11, 7] }, ben);
      take(ben);
      table.do({ type: 'move', creature: lurker, to: [9, 9] });
      table.rule(subject.hurt(lurker, 1) as object);
      table.do({ type: 'roll', formula: '1d6', to: [ben] });
      expect(take(ana, action).ok).toBe(true);
    });

    test('no move that the GM has since changed', () => {
      const { table, creature, walk, offer } = walking();
      walk();
      table.do({ type: 'move', creature, to: [9, 9] });
      expect(offer()).toBeNull();
    });
  });

  test('the party is told of an undo that changes what it sees, and of no other', () => {
    const { table, walk } = walking();
    const told = () => plainText(table.feed.party.at(-1)!.line);
    table.do({ type: 'place', monster: subject.monster, count: 1, hidden: true });
    const before = told();
    table.do({ type: 'undo', action: table.lastAction });
    expect(told()).toBe(before);
    walk();
    table.do({ type: 'undo', action: table.lastAction });
    expect(told()).toBe('The GM takes a change back');
  });
}
