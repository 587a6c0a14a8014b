export interface Measurement {
  what: string;
  unit: string;
  value: number;
  /** Left out, the target is for the value itself and not for a ratio. */
  against?: number;
  most?: number | null;
  least?: number;
}

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;

export const mean = (values: number[]): number =>
  values.reduce((sum, each) => sum + each) / values.length;

export const median = (values: number[]): number => percentile(values, 0.5);

export const rounded = (value: number): number => Number(value.toPrecision(3));

export const missed: Measurement[] = [];

export function report(measurement: Measurement): void {
  const { what, unit, value, against, most, least } = measurement;
  const figure = value / (against ?? 1);
  const isMet = figure <= (most ?? Infinity) && figure >= (least ?? -Infinity);
  const ratio =
    against === undefined ? '' : ` against ${rounded(against)}, ${rounded(figure)} times`;
  const target =
    least === undefined
      ? typeof most === 'number'
        ? `; target at most ${most}`
        : ''
      : `; target at least ${least}`;
  if (!isMet) missed.push(measurement);
  console.log(`${what}: ${rounded(value)} ${unit}${ratio}${target}${isMet ? '' : ', MISSED'}`);
}
