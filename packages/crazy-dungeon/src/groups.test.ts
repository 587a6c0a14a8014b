import {
  benchRulings,
  conditionRulings,
  findRulings,
  groupRulings,
  monsterRulings,
  shopRulings,
  trapRulings,
} from '@dodeca/adventuring/testing';
import { expect, test } from 'vitest';
import { crazyDungeon } from './index.ts';
import { fighter, magicUser, monster } from './testing/creatures.ts';
import { party } from './testing/party.ts';
import { ROUND } from './time/clock.ts';

const cast = {
  rules: crazyDungeon,
  round: ROUND,
  hero: () => fighter({ strength: 4, gold: 20, items: { torch: 1 } }),
  monster,
  check: { skill: 'notice' },
  award: { type: 'award-half-rank', feat: 'stunt' },
};

benchRulings(cast);
groupRulings(cast);
shopRulings(cast);
findRulings(cast);
monsterRulings(cast, (traits) => ({
  types: [],
  size: 'large',
  challengeRank: 1,
  scores: { strength: 1, dexterity: 1, mind: 1, spirit: 1 },
  hp: 20,
  armor: 0,
  attacks: [{ name: 'Bite', damage: '1', class: 'melee', ...traits }],
}));
trapRulings(cast);
conditionRulings(cast);

test.each([
  ['beside her', null, 1],
  ['on the bench', { type: 'bench', on: true }, 0],
  ['in another group', { type: 'split' }, 0],
] as const)('Armor for a hurt friend, from a caster %s', (_, parting, offers) => {
  const odo = magicUser({ spirit: 3, mind: 3, staff: 'wizard', spells: ['armor', 'armor'] });
  const { table, ids, seats } = party({ Ann: fighter(), Odo: odo, Rat: monster() });
  if (parting) table.do({ ...parting, creatures: [ids.Odo] });
  table.rule({ type: 'hurt', creature: ids.Ann, amount: 2 });
  expect(table.seatView(seats.Odo).prompts).toHaveLength(offers);
});

test.each([
  [{ type: 'bench', on: true }, 'Ann is on the bench.'],
  [{ type: 'split' }, 'Ann is with another group.'],
] as const)('Heal does not reach a hero who is away: %o', (parting, reason) => {
  const odo = magicUser({ spirit: 3, mind: 3, staff: 'wizard', spells: ['heal'] });
  const { table, ids, seats } = party({ Ann: fighter(), Odo: odo });
  table.rule({ type: 'hurt', creature: ids.Ann, amount: 2 });
  table.do({ ...parting, creatures: [ids.Ann] });
  const heal = table
    .seatView(seats.Odo)
    .controls[ids.Odo]!.deeds.find(({ name }) => name === 'Heal')!;
  expect(
    table.try({ type: 'do', creature: ids.Odo, deed: heal.id, targets: [ids.Ann] }, seats.Odo),
  ).toMatchObject({ reason });
});
