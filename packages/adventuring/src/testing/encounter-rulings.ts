import { playOut, readEncounter } from '@dodeca/engine';
import { ScriptedDice } from '@dodeca/engine/testing';
import { describe, expect, test } from 'vitest';
import type { WithAbilities } from '../abilities/rules.ts';
import { harm, type Showman } from './arena.ts';

/** Abilities in encounter files, in any rule set. */
export function encounterRulings({ rules, file, faces: { round, hit } }: Showman): void {
  /** Plays it once, with exactly these faces. Both start with 20 HP. */
  function played(hero: object, monster: object, order: unknown, rounds: number, faces: number[]) {
    const combatants = [
      { name: 'Hero', side: 'party', ...file.hero, hp: 20, order: 'wait', ...hero },
      { name: 'Foe', side: 'foes', monster: { ...file.monster, hp: 20, ...monster }, order },
    ];
    const { staging } = readEncounter([rules], { rules: rules.id, rounds, combatants });
    const dice = new ScriptedDice();
    dice.faces = [...faces];
    const { game } = playOut(rules, staging, dice.roll);
    expect(dice.faces).toEqual([]);
    return staging.cast.map((id) => game.creatures[id]!.sheet as WithAbilities['sheet']);
  }
  const hp = (...given: Parameters<typeof played>) => played(...given).map((sheet) => sheet.hp);
  const breath = { name: 'Breath', when: 'turn', does: [harm('3d6')] };

  describe('in encounter files', () => {
    test('`use` takes a turn by its name', () => {
      const abilities = [{ ...breath, name: 'Spit', does: [harm('1')] }, breath];
      const order = (use: string) => ({ use, targets: ['Hero'] });
      expect(hp({}, { abilities }, order('Breath'), 1, [...round, 1, 2, 3, ...round])).toEqual([
        14, 20,
      ]);
      expect(() => hp({}, { abilities }, order('Roar'), 1, [])).toThrow('only "Spit" or "Breath"');
    });

    test('left to itself, a monster breathes rather than bites, and bites once that is spent', () => {
      const faces = [...round, 1, 2, 3, ...round, ...hit, 4, ...round];
      expect(hp({}, { abilities: [{ ...breath, uses: 1 }] }, undefined, 2, faces)).toEqual([
        10, 20,
      ]);
    });

    test('an order can name one of `ownItems`, whose weapon takes an attack’s fields', () => {
      const weapon = { ...file.weapon, strikes: 2, onHit: [harm('1')] };
      const hero = {
        ownItems: [{ name: 'Ember', weapon }],
        order: { attack: 'Ember', targets: ['Foe'] },
      };
      expect(hp(hero, {}, 'wait', 1, [...round, ...hit, 2, ...hit, 3, ...round])).toEqual([20, 13]);
    });

    test('an item’s Load is 1 unless it is given', () => {
      const ownItems = [{ name: 'Ring' }, { name: 'Anvil', load: 3 }];
      expect(played({ ownItems }, {}, 'wait', 1, [...round, ...round])[0]).toMatchObject({
        particulars: [{ item: { load: 1 } }, { item: { load: 3 } }],
      });
    });

    test('what is always so of an item holds while it is carried, and of a weapon while it is in use', () => {
      const abilities = [{ name: 'Fury', does: [{ kind: 'modifier', on: 'damage', amount: 2 }] }];
      const [plain, keen] = [
        { name: 'Plain', weapon: file.weapon },
        { name: 'Keen', weapon: file.weapon, abilities },
      ];
      const dealt = (attack: string, ...ownItems: object[]) =>
        20 -
        hp({ ownItems, order: { attack, targets: ['Foe'] } }, {}, 'wait', 1, [
          ...round,
          ...hit,
          3,
          ...round,
        ])[1]!;
      expect([
        dealt('Plain', plain, { name: 'Ring', abilities }),
        dealt('Keen', plain, keen),
        dealt('Plain', keen, plain),
      ]).toEqual([5, 5, 3]);
    });

    test('`rounds` plays each round through its End', () => {
      const abilities = [{ name: 'Heat', when: 'round-ends', to: 'foes', does: [harm('1d6')] }];
      expect(hp({}, { abilities }, 'wait', 2, [...round, 2, ...round, 5, ...round])).toEqual([
        13, 20,
      ]);
    });
  });
}
