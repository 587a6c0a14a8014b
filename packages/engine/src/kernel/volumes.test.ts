import { seededDice } from '@dodeca/dice';
import { expect, test } from 'vitest';
import type { Page } from './page.ts';
import { entriesOf, pageIn, rebound, type Volumes } from './volumes.ts';

test('volumes hold what one list would, and a write leaves the other volumes as they are', () => {
  const [roll, model] = [seededDice(1), new Map<string, Page>()];
  let volumes: Volumes = [];
  for (let round = 0; round < 40; round++) {
    const ids = new Set(Array.from({ length: roll(300) }, () => `p${roll(1500)}`));
    const changed = [...ids].map((id): [string, Page | null] => [
      id,
      roll(4) > 1 ? ({ title: `${id} ${round}` } as Page) : null,
    ]);
    for (const [id, page] of changed)
      if (page) model.set(id, page);
      else model.delete(id);
    volumes = rebound(volumes, changed);
    expect(entriesOf(volumes)).toEqual([...model]);
    expect(changed.map(([id]) => pageIn(volumes, id) ?? null)).toEqual(
      changed.map(([, page]) => page),
    );
  }
  const next = rebound(volumes, entriesOf(volumes).slice(0, 1));
  expect([volumes.length > 3, next.filter((volume) => !volumes.includes(volume)).length]).toEqual([
    true,
    1,
  ]);
});
