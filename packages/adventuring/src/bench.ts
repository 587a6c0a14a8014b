import type { Play } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';

/** A benched hero has no part in what the party does or earns, unless the GM allows it. */
export function barIfBenched(play: Pick<Play, 'creature' | 'bar'>, id: CreatureId): void {
  const { name, benched } = play.creature(id);
  if (benched) play.bar(`${name} is on the bench.`);
}
