import { rectangle } from '@dodeca/maps';
import type { Command, CreatureId } from '@dodeca/protocol';
import { type BotTable, GM, type Script } from './bot-table.ts';

export const HEROES = 4;
const MOST_ROUNDS = 20;
const STEPS_BETWEEN_FIGHTS = 30;

const sceneId = ({ view }: BotTable): string => view.scene?.id ?? '';

/** In the order of their players' seats. */
export const heroesOf = (table: BotTable): CreatureId[] =>
  Object.keys(table.view.creatures)
    .filter((id) => table.seatOf(id) !== GM)
    .sort((a, b) => table.seatOf(a) - table.seatOf(b));

/** A hall, a corridor and a room that is never seen, with fog by line of sight. */
export function* foggyHall(table: BotTable): Script {
  yield [GM, { type: 'new-scene', name: 'Hall', size: { width: 40, height: 40 } }];
  const scene = sceneId(table);
  const shapes = [
    rectangle([2, 2], [26, 18]),
    rectangle([23, 18], [25, 30]),
    rectangle([4, 28], [25, 38]),
  ];
  yield [GM, { type: 'paint', scene, paint: 'floor', shapes }];
  yield [GM, { type: 'set-start', scene, side: 'party', at: [10, 12] }];
  yield [GM, { type: 'set-start', scene, side: 'foes', at: [16, 12] }];
  yield [GM, { type: 'bring-party', scene }];
  if (table.view.scene?.fog !== 'sight') throw new Error('A new scene has no fog.');
}

/** Clears the table, and gives four players a hero each. */
export function* newParty(table: BotTable): Script {
  const creatures = Object.keys(table.view.creatures);
  if (creatures.length > 0) yield [GM, { type: 'remove', creatures }];
  for (const [index, { id }] of table.view.heroes.slice(0, HEROES).entries())
    yield [index + 1, { type: 'add-hero', hero: id }];
}

/** What the fight needs next. */
function nextInFight(table: BotTable): [seat: number, command: Command] {
  const [{ fight }, seat] = [table.view, table.gmSeat];
  if (!fight || !seat?.gm) throw new Error('The fight has gone.');
  const { round, unready } = fight;
  const [prompt] = seat.prompts;
  if (prompt)
    return [
      prompt.forGm ? GM : table.seatOf(prompt.creature),
      { type: 'answer', prompt: prompt.id, option: prompt.fallback },
    ];
  if (seat.gm.victor || round > MOST_ROUNDS) return [GM, { type: 'end-fight' }];
  if (unready.length === 0) return [GM, { type: 'next', step: seat.gm.step }];
  const sender = Math.max(...unready.map((id) => table.seatOf(id)));
  const creatures = unready.filter((id) => table.seatOf(id) === sender);
  return [sender, { type: 'plan', round, creatures, targets: 'nearest' }];
}

function* goblins(table: BotTable): Script {
  yield [GM, { type: 'place', monster: 'goblin', count: 6 }];
  yield [GM, { type: 'start-fight' }];
  while (table.view.fight) yield nextInFight(table);
}

/** Four new heroes against six goblins, to the end. */
export function* fight(table: BotTable): Script {
  yield* newParty(table);
  yield* goblins(table);
}

/** A new party walks up and down the hall, talks, rolls dice and then fights. */
export function* evening(table: BotTable): Script {
  yield* newParty(table);
  const heroes = heroesOf(table);
  for (let step = 0; step < STEPS_BETWEEN_FIGHTS; step++) {
    for (const [index, creature] of heroes.entries())
      yield [index + 1, { type: 'move', creature, to: [4 + Math.abs(15 - step), 4 + index] }];
    const text = step % 3 === 0 ? '/r 2d12+3' : `We go on, and keep to the wall (${step}).`;
    yield [step % table.passes.length, { type: 'say', text }];
  }
  yield* goblins(table);
}

export function* endlessly(script: () => Script): Generator<readonly [number, Command], never> {
  for (;;) yield* script();
}
