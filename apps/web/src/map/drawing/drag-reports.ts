import type { Point } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import type { Carry } from './tokens/landing.ts';

const REPORT_MS = 50;

const hundredths = (value: number): number => Math.round(value * 100) / 100;

/** Thins a drag to 20 reports a second. Where it pauses is always told, and its end at once. */
export function dragReports(
  report: (creature: CreatureId, at: Point | null) => void,
): (carry: Carry | null) => void {
  let latest: Carry | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tell(carry: Carry): void {
    report(carry.creature, [hundredths(carry.at[0]), hundredths(carry.at[1])]);
    timer = setTimeout(() => {
      timer = undefined;
      if (latest && latest !== carry) tell(latest);
    }, REPORT_MS);
  }

  return (carry) => {
    const former = latest;
    latest = carry;
    if (!carry && former) report(former.creature, null);
    else if (carry && timer === undefined) tell(carry);
  };
}
