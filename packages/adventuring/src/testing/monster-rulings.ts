import { Rehearsal, stageTrial } from '@dodeca/engine';
import { describe, expect, test } from 'vitest';
import type { MonsterInView, WorldInView } from '../views.ts';
import type { Cast } from './company.ts';
import { harm, vault } from './vault.ts';

const BREATH = { name: 'Breath', when: 'turn', does: [harm('3')], most: 2, uses: 1 };
const ROAR = { name: 'Roar', when: 'turn', text: 'All tremble.', uses: 3 };

/** `written` is a monster for the bestiary, with any traits given to its one attack. */
export function monsterRulings(cast: Cast, written: (traits?: object) => object) {
  /** Ann, Bob and Cy stand in that order from the north, and the Wyrm is nearest to Ann. */
  function lair(abilities: object[], traits?: object) {
    const game = vault(cast);
    const { table, gm, put } = game;
    gm('save-monster', { monster: { ...written(traits), name: 'Wyrm', abilities } });
    const [monster = ''] = Object.keys((table.view('gm').world as WorldInView).monsters!.own);
    table.do({ type: 'place', monster, count: 1 });
    const creature = table.id('Wyrm');
    put(creature, 4, 2);
    table.do({ type: 'start-fight' });
    const sheet = () => table.view('gm').creatures[creature]!.sheet as MonsterInView;
    const plan = () => table.view('gm').fight!.combatants[creature]!.plan!;
    return {
      ...game,
      creature,
      sheet,
      plan,
      aimedAt: () => plan().targets.map((id) => table.state.game.creatures[id]!.name),
      left: () => sheet().abilities?.map(({ name, usesLeft }) => `${name} ${usesLeft}`),
      playRound() {
        for (const round = table.round; table.round === round;) table.next();
      },
    };
  }

  describe('an order with an aim', () => {
    test.each(['nearest', 'spread'])('%s takes as many targets as the ability does', (at) => {
      const { table, playRound, allLost } = lair([BREATH]);
      table.plan('Wyrm', { action: 'ability-1', at });
      playRound();
      expect(allLost()).toEqual([3, 3, 0]);
    });

    test.each(['nearest', 'spread'])('%s makes up for one that falls first', (at) => {
      const { table, gm, ann, aimedAt } = lair([BREATH]);
      table.plan('Wyrm', { action: 'ability-1', at });
      gm('set-number', { creature: ann.id, number: 'hp', value: 0 });
      expect(aimedAt()).toEqual(['Bob', 'Cy']);
    });

    test('takes as many for an attack', () => {
      const { table, aimedAt } = lair([], { most: 3 });
      table.plan('Wyrm', { at: 'nearest' });
      expect(aimedAt()).toEqual(['Ann', 'Bob', 'Cy']);
    });

    test('lays an area at the nearest, and takes those under it', () => {
      const { table, aimedAt } = lair([
        { ...BREATH, most: undefined, area: { shape: 'circle', size: 2 } },
      ]);
      table.plan('Wyrm', { action: 'ability-1', at: 'nearest' });
      expect(aimedAt()).toEqual(['Ann', 'Bob']);
    });

    test('is repeated as the usual attack once the ability is spent', () => {
      const { table, creature, playRound, plan, aimedAt } = lair([BREATH]);
      table.plan('Wyrm', { action: 'ability-1', at: 'nearest' });
      playRound();
      table.do({ type: 'repeat', round: 2, creatures: [creature] });
      expect([plan().name, aimedAt()]).toEqual(['Bite', ['Ann']]);
    });
  });

  describe('a placed monster', () => {
    test('has its uses set, up to their number, and players hear nothing', () => {
      const { gm, refusal, creature, left, sent } = lair([BREATH, ROAR]);
      gm('set-uses', { creature, of: 'ability-2', left: 1 });
      expect(left()).toEqual(['Breath 1', 'Roar 1']);
      expect(refusal({ type: 'set-uses', creature, of: 'ability-2', left: 4 })).toBe(
        'Roar has 3 uses at most.',
      );
      expect(sent()).not.toContain('Roar');
    });

    test('shows its attack’s traits, whose uses can be set too', () => {
      const { gm, creature, sheet } = lair([], { of: 'fire', strikes: 2, uses: 2 });
      const attack = () => (sheet() as unknown as { attacks: { id: string }[] }).attacks[0]!;
      gm('set-uses', { creature, of: attack().id, left: 1 });
      expect(attack()).toMatchObject({
        traits: 'Deals fire damage. Strikes 2 times. 2 times between rests.',
        usesLeft: 1,
      });
    });

    test('keeps the uses of an ability that moves up its list, until that is undone', () => {
      const { table, gm, creature, left } = lair([BREATH, ROAR]);
      gm('set-uses', { creature, of: 'ability-1', left: 0 });
      gm('set-uses', { creature, of: 'ability-2', left: 1 });
      gm('set-abilities', { creature, abilities: [ROAR, { ...BREATH, name: 'Spit' }] });
      expect(left()).toEqual(['Roar 1', 'Spit 1']);
      table.do({ type: 'undo', action: table.lastAction });
      expect(left()).toEqual(['Breath 0', 'Roar 1']);
    });

    test('cannot have another ability put in the place of one that it was ordered to use', () => {
      const { table, refusal, creature } = lair([BREATH, ROAR]);
      table.plan('Wyrm', { action: 'ability-1', at: 'nearest' });
      const setting = (abilities: object[]) =>
        refusal({ type: 'set-abilities', creature, abilities });
      expect([setting([ROAR]), setting([BREATH])]).toEqual([
        'Wyrm has an order to use Breath. Give it another order first.',
        null,
      ]);
    });

    test('is the only kind of creature that is given abilities so', () => {
      const { refusal, ann } = lair([]);
      expect(refusal({ type: 'set-abilities', creature: ann.id, abilities: [ROAR] })).toBe(
        'Ann’s abilities come from items.',
      );
    });
  });

  test('a trial plays the party against an unsaved monster alone, with its abilities', () => {
    const { table } = lair([]);
    const doom = { name: 'Doom', when: 'falls', does: [harm('99')] };
    const monster = { ...written(), name: 'Bomb', hp: 1, abilities: [doom] };
    const staging = stageTrial(cast.rules, table.state, { monster, count: 2 });
    const rehearsal = new Rehearsal(cast.rules, staging, 1);
    rehearsal.run();
    const names = staging.cast.map((id) => staging.state.game.creatures[id]!.name);
    expect([names, rehearsal.tally.wins]).toEqual([
      ['Ann', 'Bob', 'Bomb 1', 'Bomb 2', 'Cy'],
      { foes: 1 },
    ]);
  });
}
