import { type RuleSet, tableViewer } from '@dodeca/engine';
import { TestTable } from '@dodeca/engine/testing';
import { HOUR } from '../time/clock.ts';
import type { HeroInView, WorldInView } from '../views.ts';

/** What the rulings need of a rule set. */
export interface Cast {
  rules: RuleSet;
  /** In seconds. */
  round: number;
  /** With 20 gp, and no more than one torch. */
  hero(): unknown;
  monster(): unknown;
  check: object;
  /** The command that gives experience, less its creatures. */
  award: object;
}

/** Ann, Bob and Cy, each with a player, and a cellar to go down to. */
export function company({ rules, hero, monster }: Cast) {
  const table = new TestTable(rules, 1);
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => {
    const seat = table.seat(`${name}’s player`);
    const id = table.add(name, 'party', hero(), seat);
    const view = () => tableViewer(rules, seat, table.state).view;
    const sheet = () => view().creatures[id]!.sheet as HeroInView;
    return {
      id,
      seat,
      view,
      sheet,
      world: () => view().world as WorldInView,
      gold: () => sheet().pack.bearer.gold,
      things: () => sheet().pack.items.map(({ label }) => label),
      effects: () => view().creatures[id]!.effects.map(({ name }) => name),
      /** Gives the reason why it was refused, or null. */
      tries: (type: string, rest: object = {}) => refusal({ type, creature: id, ...rest }, seat),
    };
  });
  type Hero = NonNullable<typeof ann>;

  function refusal(command: object, seat = table.gm) {
    const answer = table.try({ type: 'rules', command }, seat);
    return answer.ok ? null : answer.reason;
  }
  const gm = (type: string, rest: object = {}) => table.rule({ type, ...rest });
  const groupOf = ({ id }: Hero) =>
    table.seatView().groups!.find(({ heroes }) => heroes.includes(id))!.id;
  const turnTo = (hero: Hero) => table.do({ type: 'turn-to', group: groupOf(hero) });

  return {
    table,
    ann: ann!,
    bob: bob!,
    cy: cy!,
    gm,
    refusal,
    groupOf,
    turnTo,
    bench: ({ id }: Hero, on = true) => table.do({ type: 'bench', creatures: [id], on }),
    rejoin: ({ id }: Hero) => table.do({ type: 'rejoin', creatures: [id] }),
    /** The GM is then looking at that hero. */
    sendDown({ id }: Hero) {
      table.do({ type: 'new-scene', name: 'Cellar', size: { width: 12, height: 12 } });
      const scene = table.view('gm').scene!.id;
      table.do({ type: 'bring-party', scene, creatures: [id] });
    },
    addFoe: () => table.add('Rat', 'foes', monster()),
    /** In the group that the GM is looking at. Nobody has a plan, so only time goes by. */
    fight(rounds: number) {
      table.do({ type: 'start-fight' });
      while (table.view('gm').fight!.round < rounds)
        table.do({ type: 'next', step: table.seatView().gm!.step });
    },
    /** Shown to the group that the GM is looking at. */
    showPile(name: string, gold: number) {
      gm('make-pile', { name });
      const { piles } = (table.view('gm').world as WorldInView).trade;
      const pile = piles.find((each) => each.name === name)!.id;
      gm('put-item', { place: { pile }, item: 'torch', count: 1 });
      gm('set-pile', { pile, gold, shown: true });
      return pile;
    },
    poison: ({ id }: Hero, count: number, unit: string) =>
      gm('set-condition', { creature: id, condition: 'poisoned', span: { count, unit } }),
    passHours: (hours: number) => gm('pass-time', { seconds: hours * HOUR }),
  };
}
