import { plainText } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { fighter, monster, thief } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';

const king = monster({ hp: 24, armor: 2, wears: 'chain-mail' });

test('a hit is one card with all of its arithmetic', () => {
  const fight = duel(fighter({ weapon: 'axe' }), king);
  const before = fight.table.feed.gm.length;
  fight.attack({ attacker: [3, 12], defender: [4], damage: [9] });
  expect(fight.table.feed.gm.slice(before)).toMatchObject([
    {
      mark: 'c2',
      blow: { creature: fight.defender.id, text: '−8', tone: 'hit' },
      card: {
        title: 'Axe at Bob',
        rolls: [
          {
            dice: [
              { face: 3, kept: false },
              { face: 12, kept: true },
            ],
            total: 12,
            won: true,
          },
          { basis: 'Dexterity 1', total: 4, won: false },
        ],
        damage: {
          dice: [{ sides: 12, face: 9 }],
          modifiers: [
            { name: 'Axe', amount: 1 },
            { name: 'Chain Mail', amount: -2 },
          ],
          total: 8,
        },
      },
    },
  ]);
  expect(fight.line()).toBe('Ann hits Bob for 8');
  expect(plainText(fight.card().outcome)).toBe('Bob: 24 → 16 HP');
});

test('a formula that does more than add faces still adds up on the card', () => {
  const fight = duel(monster({ damage: '2d6kh1*2' }), thief());
  fight.attack({ attacker: [9], defender: [1], damage: [2, 5] });
  expect(fight.card().damage).toMatchObject({ modifiers: [{ amount: 5 }], total: 10 });
});

test.each([
  [
    'a laden Imp’s shot',
    fighter({
      race: 'imp',
      weapon: 'sling',
      dexterity: 5,
      armor: 'scale-mail',
      items: { 'lead-bullet': 9 },
    }),
    'sling-lead-bullet',
  ],
  ['a punch with backlash', fighter({ strength: 5 }), 'unarmed'],
  ['the most dice that the GM can give', monster({ strength: 20, damage: '12d12' }), 'bite'],
])('the events of %s stay under 2 kB', (_, attacker, action) => {
  const sizes = Array.from({ length: 30 }, (_, seed) => {
    const fight = duel(
      attacker,
      thief({ race: 'ogre', armor: 'full-plate', items: { pole: 1 } }),
      seed,
    );
    fight.attack({ with: action, attacker: [] });
    // The server's ids are longer than a test's.
    const stored = JSON.stringify(fight.table.log.at(-1)).replace(
      /made\d+|c\d+n\d+/g,
      'x'.repeat(12),
    );
    return stored.length;
  });
  expect(Math.max(...sizes)).toBeLessThan(2000);
});
