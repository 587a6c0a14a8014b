import { expect, test } from 'vitest';
import { printed } from '../testing/command-line.ts';
import { rollCommand } from './roll.ts';

const roll = (...words: string[]) => printed(rollCommand(), ...words);

test('a formula is rolled as often as asked, even one in several words or with a leading minus', async () => {
  const { totals } = JSON.parse(await roll('-1d4', '+', '10', '--times', '400', '--json'));
  expect([totals.length, [...new Set(totals)].sort()]).toEqual([400, [6, 7, 8, 9]]);
  expect(await roll('3d1kh2+1')).toBe('3d1 (keeping the highest 2) + 1\n1 1 (1)\n= 3');
});

test('bad input is refused with the cause', async () => {
  await expect(roll('1001d6')).rejects.toThrow(/dice/);
  await expect(roll('d6', '--times', '100001')).rejects.toThrow('from 1 to 100,000');
  await expect(roll('d6', '--tiems', '3')).rejects.toThrow('roll has no option --tiems');
});
