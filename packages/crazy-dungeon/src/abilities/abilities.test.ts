import type { Ability, Working } from '@dodeca/adventuring/public';
import { plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { fighter, magicUser, monster, thief } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';
import { ABILITY_SCHEMAS } from './schemas.ts';

const able = (...abilities: Partial<Ability>[]) =>
  monster({
    abilities: ABILITY_SCHEMAS.abilities.parse(
      abilities.map((each) => ({ name: 'Gift', ...each })),
    ),
  });
const biter = (traits: object) =>
  monster({ attacks: [{ name: 'Bite', damage: '1d6', class: 'melee', ...traits }] });
const harm = (amount: string, more = {}): Working => ({ kind: 'damage', amount, ...more });
const HIT = { attacker: [9], defender: [1] };

/** Ann, a monster, takes her first ability against Bob, a Thief with 20 HP. */
function uses(ability: Partial<Ability>, faces: number[] = [], bob = thief({ hp: 20, maxHp: 20 })) {
  const fight = duel(able({ when: 'turn', ...ability }), bob);
  fight.attack({ with: 'ability-1', attacker: faces });
  return fight;
}

describe('effects', () => {
  test('armour does not lessen damage', () => {
    const fight = uses({ does: [harm('1d6', { of: 'fire' })] }, [4], thief({ armor: 'leather' }));
    expect([fight.defender.hpLost, fight.line('party')]).toEqual([
      4,
      'Ann’s Gift: Bob takes 4 fire damage',
    ]);
  });

  test.each([
    [8, false, 5],
    [9, false, 0],
    [9, true, 2],
  ])('a save of %i against 8, halving %s, lets %i through', (face, halves, lost) => {
    const save = { score: 'dexterity', tn: 8, halves };
    expect(uses({ does: [harm('1d6', { save })] }, [5, face]).defender.hpLost).toBe(lost);
  });

  test('a Dexterity save has the usual penalties', () => {
    const save = { score: 'dexterity', tn: 8 };
    const fight = uses({ does: [harm('3', { save })] }, [9], fighter({ armor: 'scale-mail' }));
    expect([fight.defender.hpLost, fight.card().rolls[0]!.total]).toEqual([3, 7]);
  });

  test('they apply in order, and pass over the fallen unless they are for them', () => {
    const heal = { kind: 'heal', amount: '5' } as const;
    expect(uses({ does: [harm('20'), heal] }).defender.sheet.hp).toBe(0);
    expect(uses({ does: [harm('20'), { ...heal, fallen: true }] }).defender.sheet.hp).toBe(5);
  });

  test('healing stops at the maximum', () => {
    expect(uses({ does: [harm('2'), { kind: 'heal', amount: '9' }] }).defender.hpLost).toBe(0);
  });

  test('a condition lasts through its Ends, hurts at each, and is renewed and not doubled', () => {
    const fight = uses({
      does: [
        {
          kind: 'condition',
          name: 'Burning',
          rounds: 2,
          eachRound: [{ kind: 'damage', amount: '2' }],
        },
      ],
    });
    fight.attack({ with: 'ability-1', attacker: [] });
    expect([fight.defender.hpLost, fight.defender.effects]).toEqual([2, ['Burning']]);
    for (let ends = 0; ends < 3; ends++) fight.table.next();
    expect([fight.defender.hpLost, fight.defender.effects]).toEqual([6, []]);
  });

  test('a condition can cost its bearer its turns', () => {
    const fight = uses({
      does: [{ kind: 'condition', name: 'Webbed', rounds: 2, losesTurns: true }],
    });
    fight.table.next();
    expect(fight.table.state.game.fight!.actedIn[fight.defender.id]).toBe(2);
    fight.table.next();
    expect(fight.defender.options[0]!.barred).toBeNull();
  });

  test('a modifier is named on cards after its ability', () => {
    const fight = uses({
      name: 'Hex',
      does: [{ kind: 'modifier', on: 'defence', amount: -2, rounds: 2 }],
    });
    fight.attack({ ...HIT, with: 'bite', damage: [1] });
    expect(fight.card().rolls[1]!.modifiers).toEqual([{ name: 'Hex', amount: -2 }]);
  });

  test.each([
    [0, 0],
    [0.5, 2],
    [2, 10],
  ] as const)('a resistance of ×%d comes after armour, and rounds down', (times, lost) => {
    const hide = able({ does: [{ kind: 'resist', of: 'Fire', times }] });
    const fight = duel(biter({ of: 'fire' }), { ...hide, armor: 1 });
    fight.attack({ ...HIT, damage: [6] });
    expect(fight.defender.hpLost).toBe(lost);
  });

  test('the Armor spell can be cast against it', () => {
    const fight = uses({ does: [harm('9')] }, [], magicUser({ staff: 'druid', spells: ['armor'] }));
    expect([fight.prompt!.text, fight.defender.hpLost]).toEqual(['Gift hurts Bob for 9.', 0]);
    fight.table.answer('keep');
    expect(fight.defender.hpLost).toBe(9);
  });
});

describe('attacks', () => {
  test('strikes go round the targets that still stand', () => {
    const fight = duel(biter({ strikes: 4 }), thief({ hp: 1 }));
    const cy = fight.add('Cy', thief());
    fight.attack({ at: ['Bob', 'Cy'], attacker: [9, 1, 1, 9, 1, 2, 9, 1, 3, 9, 1, 4] });
    expect([fight.defender.hpLost, cy.hpLost]).toEqual([1, 9]);
  });

  test('`most` is one attack on each', () => {
    const fight = duel(biter({ most: 3 }), thief());
    const cy = fight.add('Cy', thief());
    fight.attack({ at: ['Bob', 'Cy'], attacker: [9, 1, 1, 9, 1, 2] });
    expect([fight.defender.hpLost, cy.hpLost]).toEqual([1, 2]);
  });

  test('a rider follows even a hit for 0', () => {
    const fight = duel(
      biter({ onHit: [{ kind: 'condition', name: 'Poisoned' }] }),
      thief({ armor: 'leather' }),
    );
    fight.attack({ ...HIT, damage: [1] });
    expect([fight.defender.hpLost, Object.keys(fight.defender.sheet.effects)]).toEqual([
      0,
      ['poisoned'],
    ]);
  });

  test('one with a recharge comes back on a high d12 at End', () => {
    const fight = duel(biter({ recharge: 9 }), thief());
    fight.attack({ attacker: [1], defender: [9] });
    fight.table.next([8]);
    expect(fight.attacker.option('bite')!.barred).toBe('It has yet to recharge');
    fight.table.next([9]);
    expect(fight.attacker.option('bite')!.barred).toBeNull();
  });
});

describe('abilities', () => {
  test('a turn is taken in the phase of its class, or else the non-combat one', () => {
    const turn = { when: 'turn', does: [harm('1')] } as const;
    const { attacker } = duel(able({ ...turn, class: 'missile' }, turn), thief());
    expect(['ability-1', 'ability-2'].map((id) => attacker.option(id)!.phase)).toEqual([
      'a2',
      'b1',
    ]);
  });

  test('after a hit come its rider, the attacker’s `hits` and the target’s `is-hit`', () => {
    const ann = {
      ...biter({ onHit: [harm('1')] }),
      abilities: able({ name: 'Rend', when: 'hits', does: [harm('2')] }).abilities,
    };
    const fight = duel(ann, able({ name: 'Spines', when: 'is-hit', does: [harm('3')] }));
    fight.attack({ ...HIT, damage: [4] });
    expect(fight.table.feed.gm.slice(-4).map(({ line }) => plainText(line))).toEqual([
      'Ann hits Bob for 4',
      'Ann’s Bite: Bob takes 1 damage',
      'Ann’s Rend: Bob takes 2 damage',
      'Bob’s Spines: Ann takes 3 damage',
    ]);
  });

  test('one that a hit fells strikes back only with `falls`', () => {
    const bob = able(
      { when: 'is-hit', does: [harm('3')] },
      { when: 'falls', to: 'foes', does: [harm('5')] },
    );
    const fight = duel(thief({ weapon: 'axe' }), { ...bob, hp: 1 });
    fight.attack({ ...HIT, with: 'axe', damage: [2] });
    expect(fight.attacker.hpLost).toBe(5);
  });

  test('two that rise again cannot fell each other for ever', () => {
    const phoenix = able(
      { when: 'falls', to: 'self', does: [{ kind: 'heal', amount: '5', fallen: true }] },
      { when: 'falls', to: 'other', does: [harm('99')] },
    );
    const fight = duel(phoenix, { ...phoenix, hp: 1 });
    fight.attack({ ...HIT, with: 'bite', damage: [1] });
    expect(fight.table.state.game.procedures).toEqual({});
    expect(fight.defender.sheet.hp).toBeLessThan(0);
  });

  test('at End, conditions come before abilities', () => {
    const troll = able({ when: 'round-ends', does: [{ kind: 'heal', amount: '9' }] });
    const burning: Working = {
      kind: 'condition',
      name: 'Burning',
      eachRound: [{ kind: 'damage', amount: '2' }],
    };
    const fight = uses({ does: [burning] }, [], { ...troll, hp: 2 } as never);
    fight.table.next();
    expect(fight.defender.sheet.hp).toBe(0);
  });

  test('uses come back with a rest', () => {
    const fight = uses({ uses: 1, does: [harm('1')] });
    fight.table.do({ type: 'end-fight' });
    const barred = () => fight.table.seatView().controls[fight.attacker.id]!.deeds[0]!.barred;
    expect(barred()).toBe('No use is left until a rest');
    fight.table.rule({ type: 'rest', creatures: [fight.defender.id] });
    expect(barred()).toBeNull();
  });

  test('under an alias its name gives nothing away, and its text is the GM’s', () => {
    const fight = duel(able({ name: 'Ann’s Wail', when: 'turn', text: 'All flee' }), thief());
    fight.table.do({ type: 'disguise', creature: fight.attacker.id, alias: 'Pale woman' });
    fight.table.plan('Pale woman', { action: 'ability-1' });
    fight.table.next();
    expect([fight.line('party'), fight.line()]).toEqual([
      'Pale woman uses Wail',
      'Pale woman uses Wail: All flee',
    ]);
  });
});
