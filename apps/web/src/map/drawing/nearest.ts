/** The id of the thing that is least far off, if it is within reach. */
export function nearestOf<Thing>(
  things: Record<string, Thing>,
  distanceTo: (thing: Thing) => number,
  reach: number,
): string | null {
  let [nearest, least]: [string | null, number] = [null, reach];
  for (const [id, thing] of Object.entries(things)) {
    const away = distanceTo(thing);
    if (away <= least) [nearest, least] = [id, away];
  }
  return nearest;
}
