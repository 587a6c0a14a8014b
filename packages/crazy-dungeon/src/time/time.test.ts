import { FIRST_MORNING, HOUR, timersOn } from '@dodeca/adventuring/public';
import { expect, test } from 'vitest';
import { EFFECT_LOOKS } from '../effects/view.ts';
import { USUAL_OPTIONS } from '../settings/options.ts';
import { camp } from '../testing/camp.ts';
import { magicUser, monster, thief } from '../testing/creatures.ts';
import { hpAfterRest } from './clock.ts';

test('the clock runs into the next day, and ends effects whose time is up', () => {
  const until = FIRST_MORNING + HOUR;
  const party = camp(thief({ effects: { dizzy: { kind: 'condition', name: 'Dizzy', until } } }));
  expect(timersOn(EFFECT_LOOKS, party.ann.sheet)).toMatchObject([{ name: 'Dizzy', until }]);
  party.gm('pass-time', { seconds: 16.5 * HOUR });
  expect(party.said).toContain('After 16 h 30 min, it is 00:30 on Day 2');
  expect(party.ann.sheet.effects).toEqual({});
});

test('a rest is eight hours, and brings back HP, casts and Claws to those who take it', () => {
  const weary = magicUser({ race: 'wrave', hp: -1, castsUsed: 2, clawsUsed: 1 });
  const party = camp(weary, thief({ hp: 3 }));
  party.gm('rest', { creatures: [party.ann.id] });
  expect(party.said.slice(-2)).toEqual([
    'After a rest of 8 h, it is 16:00 on Day 1',
    'Ann rests, and regains 13 HP, 2 casts and 1 Claw',
  ]);
  expect(party.ann.sheet).toMatchObject({ hp: 12, castsUsed: 0, clawsUsed: 0 });
  expect(party.bob.sheet.hp).toBe(3);
});

test('a table can have rest heal nothing', () => {
  expect(hpAfterRest(thief({ hp: 3 }), { ...USUAL_OPTIONS, restRestoresHp: false })).toBe(3);
});

test('the dead do not rest, nobody rests in a fight, and only the GM moves the clock', () => {
  const party = camp(thief({ dead: true }));
  const { ann, bob, table } = party;
  expect(party.gmTries('rest', { creatures: [ann.id] })).toMatch('Ann is dead');
  expect(
    table.try({ type: 'rules', command: { type: 'pass-time', seconds: 60 } }, bob.seat).ok,
  ).toBe(false);
  table.add('Rat', 'foes', monster());
  table.do({ type: 'start-fight' });
  expect(party.gmTries('rest', { creatures: [bob.id] })).toBe('Nobody can rest in a fight.');
  expect(table.state.game.world.clock).toBe(FIRST_MORNING);
});
