import { monstersCsv, monstersJson, readMonsters } from '@dodeca/adventuring/public';
import { expect, test } from 'vitest';
import { party } from '../testing/party.ts';
import { worldView } from '../world-view.ts';
import { NEW_WORLD } from '../world.ts';
import { MONSTER_FORMAT } from './format.ts';
import { RULED_TAGS } from './own-monsters.ts';

const read = (text: string) => readMonsters(MONSTER_FORMAT, Buffer.from(text));
const builtIn = Object.values(worldView(NEW_WORLD, true).monsters!.builtIn);

test('the bestiary has at least 20, with orcs, goblins and undead, and only the GM gets it', () => {
  expect(builtIn.length).toBeGreaterThanOrEqual(20);
  expect(builtIn.flatMap(({ tags }) => tags)).toEqual(expect.arrayContaining([...RULED_TAGS]));
  expect(worldView(NEW_WORLD, false).monsters).toBeNull();
});

test('it reads back equal from CSV and from JSON', () => {
  for (const text of [monstersCsv(MONSTER_FORMAT, builtIn), monstersJson(builtIn)]) {
    expect(read(text)).toEqual({ ok: true, monsters: builtIn, warnings: [] });
  }
});

test('a file as people write it reads like a clean one', () => {
  expect(
    read('Monster;Hit Dice;Armor Class;Dmg;HP;Type\nBone Orc;2 HD;13;1D8;;Undead, Orcs\n'),
  ).toEqual({
    ok: true,
    monsters: [{ name: 'Bone Orc', hd: 2, ac: 13, damage: '1d8', tags: ['undead', 'orc'] }],
    warnings: [],
  });
});

test('a bad cell is named', () => {
  expect(read('name,hd,ac,damage,hp,tags\nOrc,lots,13,1d8,5,orc\n')).toEqual({
    ok: false,
    problems: ['Row 2, column B (hd): “lots” must be a whole number from 1 to 30.'],
  });
});

test('the GM’s own monster is placed with the HP that it was given', () => {
  const table = party({});
  table.rule({
    type: 'save-monster',
    monster: { name: 'Warg', hd: 3, ac: 13, damage: '2d4', hp: 17, sd: null, attack: '' },
  });
  table.do({ type: 'place', monster: Object.keys(table.state.game.world.monsters)[0]!, count: 1 });
  expect(table.creature('Warg').sheet).toMatchObject({ hp: 17, sd: 1, attack: 'Attack', tags: [] });
});

test('traits have columns, abilities a cell, and a wrong field its place', () => {
  const head = 'Name,HD,AC,Damage,Tags,Damage Type,Strikes,Recharge,Abilities';
  const row = (save: string) =>
    `Wyrm,4,15,1d8,,fire,2,9+,"[{""name"":""Gas"",""when"":""turn"",""does"":[{""kind"":""damage"",""amount"":""2d6"",""save"":{""score"":""${save}""}}]}]"`;
  const does = [{ kind: 'damage', amount: '2d6', save: { score: 'wisdom' } }];
  const reading = read(`${head}\n${row('wisdom')}`);
  expect(reading).toMatchObject({
    monsters: [{ of: 'fire', strikes: 2, recharge: 9, abilities: [{ name: 'Gas', does }] }],
  });
  expect(read(monstersCsv(MONSTER_FORMAT, reading.ok ? reading.monsters : []))).toEqual(reading);
  expect(read(`${head}\n${row('spirit')}`)).toMatchObject({
    problems: [
      expect.stringContaining(
        'Row 2, column I (Abilities), 1st (Gas), effect 1, save, score: “spirit” must be strength',
      ),
    ],
  });
});
