import type { Ability, Working } from '@dodeca/adventuring/public';
import { abilityRulings, effectRulings, encounterRulings } from '@dodeca/adventuring/testing';
import { describe, expect, test } from 'vitest';
import { crazyDungeon } from '../index.ts';
import { fighter, magicUser, monster, thief } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';
import { ABILITY_SCHEMAS } from './schemas.ts';
import { ABILITY_TERMS } from './terms.ts';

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

const scores = { strength: 1, dexterity: 1, mind: 1, spirit: 1 };
const cast = {
  rules: crazyDungeon,
  terms: ABILITY_TERMS,
  hero: (hp: number) => thief({ hp, maxHp: hp }),
  monster: biter,
  faces: { round: [], hit: [9, 1], miss: [1, 9], fall: [] },
  file: {
    hero: { role: 'thief', race: 'human', scores },
    monster: {
      types: [],
      size: 'medium',
      challengeRank: 1,
      scores,
      hp: 20,
      armor: 0,
      attacks: [{ name: 'Bite', damage: '1d6', class: 'melee' }],
    },
    weapon: { damage: '1d6', class: 'melee' },
  },
};

effectRulings(cast);
abilityRulings(cast);
encounterRulings(cast);

describe('by this game’s rolls and armour', () => {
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

  test.each([
    [8, 2],
    [9, 0],
  ])('a save of %i against 8 leaves %i of a condition and a modifier', (face, left) => {
    const save = { score: 'mind', tn: 8 };
    const does: Working[] = [
      { kind: 'condition', name: 'Dazed', save },
      { kind: 'modifier', on: 'attack', amount: -1, save },
    ];
    expect(uses({ does }, [face, face]).defender.effects).toHaveLength(left);
  });

  test('a Dexterity save has the usual penalties', () => {
    const save = { score: 'dexterity', tn: 8 };
    const fight = uses({ does: [harm('3', { save })] }, [9], fighter({ armor: 'scale-mail' }));
    expect([fight.defender.hpLost, fight.card().rolls[0]!.total]).toEqual([3, 7]);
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

describe('in this game’s rounds', () => {
  test('a turn is taken in the phase of its class, or else the non-combat one', () => {
    const turn = { when: 'turn', does: [harm('1')] } as const;
    const { attacker } = duel(able({ ...turn, class: 'missile' }, turn), thief());
    expect(['ability-1', 'ability-2'].map((id) => attacker.option(id)!.phase)).toEqual([
      'a2',
      'b1',
    ]);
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

  test('uses come back with a rest', () => {
    const fight = uses({ uses: 1, does: [harm('1')] });
    fight.table.do({ type: 'end-fight' });
    const barred = () => fight.table.seatView().controls[fight.attacker.id]!.deeds[0]!.barred;
    expect(barred()).toBe('No use is left until a rest');
    fight.table.rule({ type: 'rest', creatures: [fight.defender.id] });
    expect(barred()).toBeNull();
  });
});
