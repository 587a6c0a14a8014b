export interface Verdict {
  what: string;
  ms: number;
  against: number;
  /** The target for their ratio; null where there is none. */
  most: number | null;
}

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;

export const median = (values: number[]): number => percentile(values, 0.5);

export function report({ what, ms, against, most }: Verdict): void {
  const ratio = ms / against;
  const target = most === null ? '' : `; target ${most}${ratio > most ? ', MISSED' : ''}`;
  console.log(
    `${what}: ${ms.toFixed(2)} ms against ${against.toFixed(2)} ms, ${ratio.toFixed(2)} times${target}`,
  );
}
