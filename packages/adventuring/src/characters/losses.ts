// What has to go from a build after an earlier choice has changed.

export interface Loss {
  what: string;
  why: string;
}

export interface Trimmed<Build> {
  build: Build;
  lost: Loss[];
}

/** "Axe, Rope (no room to carry); Athletics (closed to a Magic-User)" */
export const lossText = (lost: Loss[]): string =>
  [...new Set(lost.map(({ why }) => why))]
    .map(
      (cause) =>
        `${lost.flatMap(({ what, why }) => (why === cause ? what : [])).join(', ')} (${cause})`,
    )
    .join('; ');
