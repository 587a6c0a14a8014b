import type { Seen } from '@dodeca/client';
import { expect, test } from 'vitest';
import { awaitedOf } from './awaited.ts';

/** Ana plays Arden and is lent the second of two guards. Gives what is awaited of her, and of the GM. */
function inList({ acting = '', acted = [''], unready = [''], round = 1 }) {
  const creatures = { arden: { owner: 'ana' }, guard: {}, lent: { lentTo: 'ana' }, ogre: {} };
  const fight = {
    round,
    unready,
    acting: acting ? { creature: acting } : null,
    list: [['arden'], ['guard', 'lent'], ['ogre']].map((ids) => ({ creatures: ids })),
    combatants: Object.fromEntries(
      Object.keys(creatures).map((id) => [id, { acted: acted.includes(id) }]),
    ),
  };
  const table = { creatures, fight, seats: { ana: { role: 'player' } } };
  return [{ controls: { arden: {}, lent: {} } }, { gm: {} }].map((seat) =>
    awaitedOf({ table, seat: { ...seat, prompts: [] } } as unknown as Seen),
  );
}

const [SOMETHING, NOBODY] = [expect.any(String) as string, [null, null]];

test('a list awaits a player’s initiative only until the first turn', () => {
  expect(inList({ unready: ['arden', 'ogre'] })).toEqual([SOMETHING, null]);
  expect(inList({ unready: ['ogre'] })).toEqual(NOBODY);
  expect(inList({ unready: ['arden'], acting: 'ogre' })).toEqual(NOBODY);
});

test('a list awaits a player in their turn, a shared one too, and the GM once they are done', () => {
  expect(inList({ acting: 'arden' })).toEqual([SOMETHING, null]);
  expect(inList({ acting: 'guard' })).toEqual([SOMETHING, null]);
  expect(inList({ acting: 'arden', acted: ['arden'] })).toEqual([null, SOMETHING]);
  expect(inList({ acting: 'ogre', acted: ['arden'] })).toEqual(NOBODY);
});

test('two turns in a row are two waits, so that each has its chime', () => {
  expect(inList({ acting: 'arden', round: 2 })).not.toEqual(inList({ acting: 'arden' }));
  expect(inList({ acting: 'guard' })).not.toEqual(inList({ acting: 'arden' }));
});
