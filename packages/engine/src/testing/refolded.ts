import { rewindsIn } from '../assembly/fold.ts';
import { Playback } from '../formats/playback.ts';
import type { Typed } from '../kernel/events.ts';
import type { RuleSet } from '../kernel/rule-set.ts';

/** The state that a log gives once it has been stored. */
export function refolded({ rules, log }: { rules: RuleSet; log: Typed[][] }) {
  const playback = new Playback(rules, log.flatMap(rewindsIn));
  for (const commit of JSON.parse(JSON.stringify(log))) playback.add(commit);
  return playback.state;
}
