import { expect, test } from 'vitest';
import { fighter, hunter, monster, thief } from '../testing/creatures.ts';
import { party } from '../testing/party.ts';

function asked(terms: object, faces: number[] = []) {
  const game = party({ Ann: thief(), Bob: fighter(), Cy: hunter() });
  const { table, ids } = game;
  const creatures = Object.values(ids);
  const request = { type: 'ask-for-roll', creatures, check: { skill: 'notice' }, ...terms };
  table.rule(request, table.gm, faces);
  const ruling = () => table.seatView().prompts.find(({ forGm }) => forGm)!;
  const decide = (option: string, dice: number[] = []) =>
    table.do({ type: 'answer', prompt: ruling().id, option }, table.gm, dice);
  return { ...game, ruling, decide };
}

test('each player is shown their pool, its modifiers and the odds', () => {
  const { table, seats } = asked({ tn: 6, modifier: { name: 'Fog', amount: -2 } });
  expect(table.seatView(seats.Ann).prompts).toMatchObject([
    {
      title: 'Roll Notice',
      options: [{ label: 'Roll 1d12−1', detail: 'Mind 1, Thief +1, Fog −2', outcome: '42%' }],
    },
  ]);
});

test('the GM rolls for one, then for all who are left, and gets one card', () => {
  const { table, ids, seats, ruling, decide, card } = asked({ tn: 6 });
  const { id } = ruling();
  table.answer('roll', [6], seats.Ann);
  expect(card('party')?.verdict.word).toBe('Success');
  expect(ruling()).toMatchObject({ id, text: 'Waiting for Bob and Cy.' });
  decide(ids.Bob, [6]);
  decide('roll-all', [11]);
  expect(table.feed.gm.filter((entry) => entry.card)).toHaveLength(1);
  expect(card()).toMatchObject({
    verdict: { word: '2 of 3 succeed' },
    rolls: [{ word: 'Success' }, { word: 'Failure' }, { word: 'Success' }],
  });
  expect(table.seatView().prompts).toEqual([]);
});

test('a secret TN changes no byte that players receive', () => {
  const [low, equal, high, none] = [2, 7, 12, undefined].map((tn) => {
    const { table, seats, decide } = asked({ tn, secret: true });
    const received = () => [table.view('party'), table.seatView(seats.Bob), table.feed.party];
    const stages = [JSON.stringify(received())];
    table.answer('roll', [6], seats.Ann);
    stages.push(JSON.stringify(received()));
    decide('roll-all', [7, 3]);
    return [...stages, JSON.stringify(received())];
  });
  expect([low, equal, high]).toEqual([none, none, none]);
});

test('while the GM learns who beat it', () => {
  const { line } = asked({ tn: 7, secret: true, now: true }, [7, 7, 1]);
  expect(line()).toBe(
    'Notice against secret TN 7: Ann succeeds with 8, Bob fails with 7, Cy fails with 2',
  );
  expect(line('party')).toBe('Notice: Ann rolls 8, Bob rolls 7, Cy rolls 2');
});

test('monsters roll at once, and only the GM is told', () => {
  const { table, ids, line } = party({ Rat: monster() });
  table.rule(
    { type: 'ask-for-roll', creatures: [ids.Rat], check: { skill: 'notice' } },
    table.gm,
    [5],
  );
  expect([line(), line('party')]).toEqual(['Notice: Rat rolls 5', '']);
});

test('the request ends when the last slow hero leaves, or the GM stops waiting', () => {
  const [left, stopped] = [asked({}), asked({})];
  for (const { table, seats } of [left, stopped]) table.answer('roll', [4], seats.Bob);
  left.table.do({ type: 'remove', creatures: [left.ids.Ann, left.ids.Cy] });
  stopped.decide('stop-waiting');
  for (const { table, line } of [left, stopped]) {
    expect(line()).toBe('Notice: Bob rolls 4');
    expect(table.seatView().prompts).toEqual([]);
  }
});

test('a player can neither ask for a roll nor roll for the others', () => {
  const { table, ids, seats, ruling, refusal } = asked({});
  const [own] = table.seatView(seats.Ann).prompts;
  for (const { id: prompt } of [ruling(), own!]) {
    expect(table.try({ type: 'answer', prompt, option: 'roll-all' }, seats.Ann).ok).toBe(false);
  }
  const request = { type: 'ask-for-roll', creatures: [ids.Ann], check: { score: 'mind' } };
  expect(refusal(request, seats.Ann)).toContain('GM');
});
