import { describe, expect, test } from 'vitest';
import { hero, monster } from '../testing/creatures.ts';
import { skirmish } from '../testing/party.ts';
import {
  attack,
  carrying,
  lastCard,
  lost,
  nextRound,
  optionLike,
  optionOf,
  play,
} from '../testing/rounds.ts';

describe('to hit', () => {
  test('the number of HD is added to a d20, and has to reach the AC', () => {
    const foe = monster({ ac: 14 });
    expect(lost(attack(hero({ thief: 4 }), foe, [11, 5]), 'Foe')).toBe(5); // 11 + 3 HD
    expect(lost(attack(hero({ thief: 4 }), foe, [10]), 'Foe')).toBe(0);
  });

  test('Strength counts in melee, on the roll and once on the damage', () => {
    const table = attack(
      hero({ fighter: 4 }, { strength: 16, dexterity: 3 }),
      monster({ ac: 14 }),
      [9, 2, 3],
    );
    expect(lost(table, 'Foe')).toBe(6);
  });

  test('Dexterity counts with a missile, on the roll alone, and each shot spends an arrow', () => {
    const archer = hero(
      { cleric: 1 },
      { strength: 16, dexterity: 16, items: { bow: 1, arrow: 1 } },
    );
    const table = attack(archer, monster({ ac: 14 }), [12, 4], 'bow');
    expect(lost(table, 'Foe')).toBe(4);
    nextRound(table);
    expect(optionOf(table, 'Hero', 'bow')?.barred).toBe('No arrows left');
  });

  test('a 20 always hits, and a 1 always misses', () => {
    expect(lost(attack(hero({ thief: 1 }), monster({ ac: 40 }), [20, 3]), 'Foe')).toBe(3);
    expect(lost(attack(hero({ thief: 12 }), monster({ ac: 2 }), [1]), 'Foe')).toBe(0);
  });

  test('a magic weapon adds its bonus to both rolls', () => {
    const table = skirmish(
      { Hero: hero({ cleric: 1 }, carrying({ kind: 'weapon', weapon: 'mace', bonus: 2 })) },
      { Foe: monster({ ac: 13 }) },
    );
    play(table, 'Hero', optionLike(table, 'Hero', 'own-').id, 'Foe', [10, 4]);
    expect(lost(table, 'Foe')).toBe(6);
  });

  test('a hit deals at least 1, and its card adds up', () => {
    const table = attack(hero({ thief: 1 }, { strength: 5 }), monster(), [15, 1]);
    expect(lost(table, 'Foe')).toBe(1);
    expect(lastCard(table).damage?.modifiers.map(({ amount }) => amount)).toEqual([-1, 1]);
  });

  test('a monster adds its HD, against armour, shield and Dexterity', () => {
    const knight = hero(
      { fighter: 1 },
      { dexterity: 13, armor: 'chain', items: { chain: 1, shield: 1 } },
    );
    const fight = () => skirmish({ Hero: knight }, { Foe: monster({ hd: 3, damage: '2d4' }) });
    expect(lost(play(fight(), 'Foe', 'attack', 'Hero', [12]), 'Hero')).toBe(0);
    expect(lost(play(fight(), 'Foe', 'attack', 'Hero', [13, 2, 3]), 'Hero')).toBe(5);
  });

  test('the party learns neither a monster’s AC nor its HP', () => {
    const table = attack(hero({ thief: 1 }), monster({ ac: 17, hp: 29 }), [19, 2]);
    expect(JSON.stringify(lastCard(table))).not.toMatch(/17|29|27/);
    expect(JSON.stringify(lastCard(table, 'gm'))).toMatch(/AC 17.*29 → /);
  });

  test('a monster under an alias keeps its name out of its attack', () => {
    const table = skirmish(
      { Hero: hero({ thief: 1 }) },
      { Vampire: monster({ attack: 'Vampire’s Kiss' }) },
    );
    table.do({ type: 'disguise', creature: table.id('Vampire'), alias: 'Pale man' });
    play(table, 'Pale man', 'attack', 'Hero', [15, 2]);
    expect(JSON.stringify(lastCard(table))).not.toContain('Vampire');
  });
});

describe('a Fighter', () => {
  test.each([
    [1, 1],
    [3, 1],
    [4, 2],
    [6, 2],
    [7, 3],
    [12, 4],
  ])('Deadly Swordsman: at %i HD a weapon deals %id6', (level, dice) => {
    expect(
      lost(attack(hero({ fighter: level }), monster(), [15, ...Array(dice).fill(2)]), 'Foe'),
    ).toBe(2 * dice);
  });

  test('anyone else’s weapon deals 1d6, even on a 20', () => {
    expect(lost(attack(hero({ cleric: 12 }), monster(), [20, 4]), 'Foe')).toBe(4);
  });

  test('class abilities use the best pool of any class', () => {
    expect(lost(attack(hero({ fighter: 1, thief: 6 }), monster(), [15, 3, 4]), 'Foe')).toBe(7);
  });

  test('Killing Stroke: a natural 20 rolls all HD in place of the weapon’s dice', () => {
    const table = attack(hero({ fighter: 5 }, { strength: 13 }), monster(), [20, 1, 2, 3, 4, 5]);
    expect(lost(table, 'Foe')).toBe(16);
    expect(lastCard(table).ruling).toContain('Killing Stroke');
  });

  const brawl = () =>
    skirmish(
      { Hero: hero({ fighter: 3 }) },
      { A: monster({ hp: 2 }), B: monster(), Ogre: monster({ hd: 2 }) },
    );

  test('Bash Heads: an attack for each HD, going round the targets that still stand', () => {
    expect(
      lost(play(brawl(), 'Hero', 'bash-heads-sword', ['B', 'A'], [15, 1, 2, 15, 3]), 'B'),
    ).toBe(4);
    const table = play(brawl(), 'Hero', 'bash-heads-sword', ['A', 'B'], [15, 2, 15, 1, 15, 3]);
    expect([table.creature('A').sheet.dead, lost(table, 'B')]).toEqual([true, 4]);
  });

  test('Bash Heads is only for foes with a third of the HD or fewer', () => {
    const table = brawl();
    expect(optionOf(table, 'Hero', 'bash-heads-sword')?.among).toEqual(
      [table.id('A'), table.id('B')].sort(),
    );
    expect(() => table.plan('Hero', { action: 'bash-heads-sword', at: ['A', 'Ogre'] })).toThrow(
      'cannot be used on Ogre',
    );
    table.do({ type: 'hide', creatures: [table.id('A'), table.id('B')], on: true });
    expect(optionOf(table, 'Hero', 'bash-heads-sword')?.barred).toBe('Needs foes of 1 HD');
  });

  test('when the weak have fallen first, a stronger foe gets one blow', () => {
    const table = brawl();
    table.plan('Hero', { action: 'bash-heads-sword', at: 'A' });
    table.rule({ type: 'hurt', creature: table.id('A'), amount: 2 });
    table.next();
    table.answer('Ogre', [15, 4]);
    expect(lost(table, 'Ogre')).toBe(4);
  });

  test('nobody else bashes heads, nor a Fighter of 2 HD', () => {
    for (const levels of [{ fighter: 2 }, { cleric: 12 }]) {
      expect(
        optionOf(skirmish({ Hero: hero(levels) }, { Foe: monster() }), 'Hero', 'bash-heads-sword'),
      ).toBeUndefined();
    }
  });
});

describe('Backstab', () => {
  const unnoticed = { effects: { unnoticed: { kind: 'unnoticed', until: null } } } as const;

  test('adds the Thief’s HD as dice, and gives the Thief away', () => {
    const table = attack(
      hero({ thief: 4 }, unnoticed),
      monster(),
      [15, 1, 2, 3, 4],
      'backstab-sword',
    );
    expect(lost(table, 'Foe')).toBe(10);
    nextRound(table);
    expect(optionOf(table, 'Hero', 'backstab-sword')?.barred).toBe('Hide or Surprise first');
  });

  test('is for Thieves, in melee', () => {
    const ids = (sheet) => skirmish({ Hero: sheet }, { Foe: monster() }).seatView().controls;
    const offered = JSON.stringify(
      ids(hero({ thief: 4 }, { ...unnoticed, items: { dagger: 1, sling: 1 } })),
    );
    expect(offered.match(/backstab-\w+/g)).toEqual(['backstab-dagger']);
    expect(JSON.stringify(ids(hero({ fighter: 4 }, unnoticed)))).not.toContain('backstab');
  });
});

test.each([
  ['orc', 7],
  ['goblin', 7],
  ['undead', 3],
])(
  'Hated Foes: a Dwarf of 4 HD who rolls 3 against a monster tagged %s deals %i',
  (tag, damage) => {
    const foe = monster({ tags: [tag] });
    expect(lost(attack(hero({ cleric: 6 }, { race: 'dwarf' }), foe, [15, 3]), 'Foe')).toBe(damage);
    expect(lost(attack(hero({ cleric: 6 }), foe, [15, 3]), 'Foe')).toBe(3);
  },
);

test('the side that wins the initiative all acts first', () => {
  const table = skirmish({ Hero: hero({ fighter: 1 }) }, { A: monster(), B: monster() }, [2, 5]);
  table.plan('Hero', { action: 'sword', at: 'A' });
  table.plan(['A', 'B'], { at: 'Hero' });
  const order = [1, 2, 3].map(() => (table.next([1]), lastCard(table).title));
  expect(order).toEqual(['A attacks Hero', 'B attacks Hero', 'Hero attacks A']);
});
