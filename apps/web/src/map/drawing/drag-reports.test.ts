import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dragReports } from './drag-reports.ts';
import type { Carry } from './tokens/landing.ts';

const carried = (x: number): Carry => ({ creature: 'a', from: [0, 0], at: [x, 0], byTouch: false });

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a second of dragging makes about 20 reports, and the last is where it paused', () => {
  const report = vi.fn();
  const drag = dragReports(report);
  for (let x = 1; x <= 200; x++) {
    drag(carried(x));
    vi.advanceTimersByTime(5);
  }
  vi.runAllTimers();
  expect(report).toHaveBeenCalledTimes(21);
  expect(report).toHaveBeenLastCalledWith('a', [200, 0]);
});

test('nothing is reported after the end of a drag', () => {
  const report = vi.fn();
  [carried(1), carried(2), null].forEach(dragReports(report));
  vi.runAllTimers();
  expect(report).toHaveBeenLastCalledWith('a', null);
});
