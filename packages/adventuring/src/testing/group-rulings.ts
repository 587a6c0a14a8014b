import { describe, expect, test } from 'vitest';
import { FIRST_MORNING, HOUR, REST } from '../time/clock.ts';
import type { WorldInView } from '../views.ts';
import { type Cast, company } from './company.ts';

type Game = ReturnType<typeof company>;

const TORCH = { stack: 'torch', count: 1 };

const pilesOf = (hero: Game['ann']) =>
  hero.world().trade.piles.map(({ name, gold, stacks }) => [name, gold, stacks[0]?.lot.count]);

export function groupRulings(cast: Cast) {
  function withAnnBelow() {
    const game = company(cast);
    game.sendDown(game.ann);
    return game;
  }
  const elapsed = (...heroes: Game['ann'][]) =>
    heroes.map((hero) => hero.world().clock - FIRST_MORNING);

  describe('time between groups', () => {
    test('each clock runs by its own rounds, and a rejoin takes the later', () => {
      const { table, ann, bob, fight, turnTo, rejoin } = withAnnBelow();
      fight(5);
      table.do({ type: 'end-fight' });
      turnTo(bob);
      fight(2);
      table.do({ type: 'end-fight' });
      expect(elapsed(ann, bob)).toEqual([5 * cast.round, 2 * cast.round]);
      rejoin(ann);
      expect(elapsed(ann, bob)).toEqual([5 * cast.round, 5 * cast.round]);
    });

    test('an effect ends by its own group’s clock, or when a rejoin moves that on', () => {
      const { table, ann, bob, fight, poison, turnTo, rejoin } = withAnnBelow();
      for (const hero of [ann, bob]) poison(hero, 2, 'rounds');
      turnTo(ann);
      fight(3);
      expect([ann.effects(), bob.effects()]).toEqual([[], ['Poisoned']]);
      table.do({ type: 'end-fight' });
      rejoin(ann);
      expect(bob.effects()).toEqual([]);
    });

    test('time passes for all, and ends the effects in each', () => {
      const { ann, bob, poison, passHours } = withAnnBelow();
      for (const hero of [ann, bob]) poison(hero, 1, 'hours');
      passHours(1);
      expect(elapsed(ann, bob)).toEqual([HOUR, HOUR]);
      expect([ann.effects(), bob.effects()]).toEqual([[], []]);
    });

    test('heroes of any group rest in the one night', () => {
      const { ann, bob, cy, gm } = withAnnBelow();
      for (const { id } of [ann, bob, cy]) gm('hurt', { creature: id, amount: 2 });
      const { hp } = cy.sheet();
      gm('rest', { creatures: [ann.id, bob.id] });
      expect([ann, bob, cy].map((hero) => hero.sheet().hp > hp)).toEqual([true, true, false]);
      expect(elapsed(ann, bob)).toEqual([REST, REST]);
    });

    test('a fight in any group holds up time and rest', () => {
      const { ann, bob, fight, turnTo, refusal } = withAnnBelow();
      fight(1);
      turnTo(bob);
      expect(refusal({ type: 'pass-time', seconds: HOUR })).toMatch(/in a fight/i);
      expect(refusal({ type: 'rest', creatures: [bob.id] })).toMatch(/in a fight/i);
      expect(elapsed(ann, bob)).toEqual([0, 0]);
    });
  });

  describe('things between groups', () => {
    test('nothing is handed to another group, even in one room', () => {
      const { table, ann, bob } = company(cast);
      table.do({ type: 'split', creatures: [ann.id] });
      expect([
        ann.tries('give-item', { ...TORCH, to: bob.id }),
        ann.tries('give-gold', { amount: 1, to: bob.id }),
      ]).toEqual(Array(2).fill('Bob is with another group.'));
    });

    test('a pile is its finders’, and what lies about is pooled on rejoining', () => {
      const { ann, bob, showPile, turnTo, rejoin } = withAnnBelow();
      const urn = showPile('Urn', 7);
      turnTo(bob);
      showPile('Chest', 10);
      for (const hero of [ann, bob]) expect(hero.tries('drop-item', TORCH)).toBeNull();
      expect(pilesOf(ann)).toEqual([
        ['On the ground', 0, 1],
        ['Urn', 7, 1],
      ]);
      expect(pilesOf(bob)).toEqual([
        ['Chest', 10, 1],
        ['On the ground', 0, 1],
      ]);
      expect(bob.tries('claim-gold', { pile: urn })).toMatch(/^Too late/);
      rejoin(ann);
      expect(pilesOf(bob)).toEqual([
        ['Chest', 10, 1],
        ['On the ground', 0, 2],
        ['Urn', 7, 1],
      ]);
    });

    test.each(['split off', 'stayed'])(
      'what lay before a group that %s is the GM’s again when nobody is left in it',
      (which) => {
        const { table, ann, bob, cy, showPile, turnTo } = withAnnBelow();
        const [lost, other] = which === 'stayed' ? [[bob, cy], ann] : [[ann], bob];
        turnTo(lost[0]!);
        showPile('Urn', 7);
        expect(lost[0]!.tries('drop-item', TORCH)).toBeNull();
        table.do({ type: 'remove', creatures: lost.map(({ id }) => id) });
        const { piles } = (table.view('gm').world as WorldInView).trade;
        expect(piles.map(({ name, shown }) => [name, shown])).toEqual([
          ['On the ground', false],
          ['Urn', false],
        ]);
        expect(pilesOf(other)).toEqual([]);
      },
    );

    test('a hireling that is removed with others leaves its pack to its own group', () => {
      const { table, ann, bob, turnTo } = withAnnBelow();
      const porters = [ann, bob].map((hero, index) => {
        turnTo(hero);
        table.do({ type: 'set-scene', scene: hero.view().scene!.id, fog: 'none' });
        table.do({ type: 'add-person', name: `Porter ${index}`, art: 'cowled' });
        const creature = table.id(`Porter ${index}`);
        table.do({ type: 'hire', creatures: [creature], on: true });
        expect(hero.tries('give-item', { ...TORCH, to: creature })).toBeNull();
        return creature;
      });
      table.do({ type: 'remove', creatures: porters });
      expect([ann, bob].map(pilesOf)).toEqual([
        [['Porter 0’s pack', 0, 1]],
        [['Porter 1’s pack', 0, 1]],
      ]);
    });

    test('those who leave take neither the loot nor the shop along', () => {
      const { ann, bob, gm, showPile, sendDown, rejoin } = company(cast);
      showPile('Chest', 10);
      gm('set-shop', { open: true });
      sendDown(ann);
      expect(ann.world().trade).toMatchObject({ piles: [], shop: null });
      expect(bob.world().trade.shop?.open).toBe(true);
      rejoin(ann);
      expect(pilesOf(ann)).toEqual([['Chest', 10, 1]]);
      expect(ann.world().trade.shop?.open).toBe(true);
    });

    test('a shop whose wares can run out serves one group at a time, from one stock', () => {
      const { ann, bob, gm, turnTo, refusal } = withAnnBelow();
      const buy = { item: 'torch', count: 1, gold: 1 };
      gm('set-ware', { item: 'torch', ware: { price: 1, left: 1 } });
      gm('set-shop', { open: true });
      expect([bob.tries('buy', buy), ann.tries('buy', buy)]).toEqual(['The shop is shut.', null]);
      turnTo(bob);
      expect(refusal({ type: 'set-shop', open: true })).toMatch(/open for another group/);
      turnTo(ann);
      gm('set-shop', { open: false });
      turnTo(bob);
      gm('set-shop', { open: true });
      expect(bob.tries('buy', buy)).toMatch(/sold out/);
    });

    test.each(['Ann', 'Bob'])('what %s takes, buys and drops tells the other nothing', (name) => {
      const { table, ann, bob, gm, showPile, turnTo } = withAnnBelow();
      const [busy, idle] = name === 'Ann' ? [ann, bob] : [bob, ann];
      gm('set-ware', { item: 'torch', ware: { price: 1 } });
      turnTo(idle);
      gm('set-shop', { open: true });
      turnTo(busy);
      const sent = () => JSON.stringify([idle.view(), table.seatView(idle.seat)]);
      const [before, from] = [sent(), table.decisions.length];

      gm('set-shop', { open: true });
      const pile = showPile('Urn', 7);
      expect([
        busy.tries('drop-item', TORCH),
        busy.tries('claim-item', { pile, ...TORCH }),
        busy.tries('claim-gold', { pile }),
        busy.tries('buy', { item: 'torch', count: 1, gold: 1 }),
      ]).toEqual([null, null, null, null]);
      expect(busy.gold()).toBe(26);

      expect(sent()).toBe(before);
      const told = table.decisions
        .slice(from)
        .flatMap(({ feed, asides }) => [
          ...feed.party,
          ...asides.filter(({ channel }) => channel.includes(idle.seat)),
        ]);
      expect(told).toEqual([]);
    });

    test('a change to one of the GM’s items reaches its copies in every group', () => {
      const { table, ann, bob, gm } = withAnnBelow();
      const item = { name: 'Ring', art: 'ring', words: '', price: 1, load: 0, heals: null };
      gm('save-own-item', { id: null, item });
      const { id } = (table.view('gm').world as ReturnType<typeof ann.world>).trade.own[0]!;
      for (const hero of [ann, bob])
        gm('put-item', { place: { creature: hero.id }, item: id, count: 1 });
      gm('save-own-item', { id, item: { ...item, name: 'Band' } });
      for (const hero of [ann, bob]) expect(hero.things()).toContain('Band');
    });
  });

  test('a command that names nothing goes to the group that it was sent for', () => {
    const { table, ann, bob, groupOf, turnTo } = withAnnBelow();
    turnTo(bob);
    table.do({ type: 'start-fight', forGroup: groupOf(ann) });
    expect([ann, bob].map((hero) => hero.view().fight !== null)).toEqual([true, false]);

    // Naming another's group gets a player nowhere.
    table.do({ type: 'roll', formula: '1d6', forGroup: groupOf(ann) }, bob.seat);
    expect(table.feed.gm.at(-1)?.group).toBe('Bob and Cy');
  });
}
