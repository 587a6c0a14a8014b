/** The least totals that turn and destroy the undead of some number of HD. Null is never. */
export interface TurningRow {
  turn: number | null;
  destroy: number | null;
}

/** How long the turned flee. */
export const FLIGHT_ROUNDS = 10;

const ROWS = 20;

/** Ours. The first row is for 1 HD; the undead beyond the last cannot be turned. */
export const TURNING_TABLE: TurningRow[] = Array.from({ length: ROWS }, (_, index) => {
  const hd = index + 1;
  return { turn: 2 * hd + 2, destroy: 4 * hd + 4 };
});
