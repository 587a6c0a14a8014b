import { maskOf, unpackLayout } from '@dodeca/maps';
import type { PromptOption, SceneView } from '@dodeca/protocol';

/** Fields that the release did not have. */
const ADDED =
  /\.(isOwner|paused|byGm|journal|revision|inTurn|sheet\.lessons|seat\.keys|gm\.(removed|partyFoes|inScene|playingPhase)|notes\.[^.]+\.(page|title|passage|reveals|meanings))$/;

/** What the present version leaves out on purpose. */
const LEFT_OUT = [
  // Long texts are fetched when they are opened.
  /\.(handouts|notes)\.[^.]+\.text$/,
  // A replay shows no link.
  /\.reel\..*\.gm\.links\.\w+$/,
  // A round that got no further than its plans is not counted.
  /\.fights\.\d+\.rounds\.\d+$/,
  // A move from before the upgrade can be undone only by the GM.
  /\.seat\.takeBack$/,
];

/** What it may show otherwise. */
const CHANGED = [
  // After a rewind from the timeline, Undo goes on from that point, and Redo names the rewind.
  /\.seat\.gm\.(undo|redo|correction)$/,
  // Those who only lie there are no longer a fight's foes.
  /\.fights\.\d+\.foes$/,
  // Rules are explained in other words.
  /\.prompts\.\d+\.options\.\d+\.detail$/,
  // The bestiary has abilities. Creatures that were placed from it are compared as ever.
  /\.monsters\.builtIn\.[^.]+\.(abilities|hp|(attacks\.\d+\.)?(damage|of|strikes|most|onHit|recharge))$/,
  // X-Dice's spells are read back as abilities are.
  /\.sheet\.spells\.\d+\.text$/,
];

/** Each hero's sight is now part of the map. */
const isRelabelled = (before: unknown, after: unknown): boolean =>
  after === 'The map changes' && /^A (sheet|setting) changes$/.test(String(before));

/** An X-Dice spell among the options, whose summary is worded as an ability's. */
const isSpell = (shown: Record<string, unknown>): boolean =>
  'summary' in shown && /^(cast|read|wield)-/.test(String(shown.id));

/** As the release sent it. */
const unpacked = ({ notes, ...scene }: SceneView): unknown => ({
  ...scene,
  layout: { ...unpackLayout(scene.layout), notes, packedGround: undefined },
  seen: maskOf(Object.values(scene.seen)),
});

/** What is shown now, in the release's form. It had no answer for all stranded monsters at once. */
function asReleased(now: unknown, path: string): unknown {
  if (path.endsWith('.scene') && isNested(now)) return unpacked(now as never);
  if (!/\.prompts\.\d+\.options$/.test(path) || !Array.isArray(now)) return now;
  return (now as PromptOption[]).filter(({ id }) => id !== 'all-at-nearest');
}

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const brief = (value: unknown): string => JSON.stringify(value ?? null).slice(0, 80);

/** Between what the release showed and what is shown now. */
export function differences(before: unknown, now: unknown, path = ''): string[] {
  const after = asReleased(now, path);
  if (before === after || (before === undefined && ADDED.test(path))) return [];
  if (isRelabelled(before, after) || CHANGED.some((changed) => changed.test(path))) return [];
  if (path.endsWith('.beats') && Math.abs(Number(before) - Number(after)) < 1e-9) return [];
  if (!after && LEFT_OUT.some((left) => left.test(path))) return [];
  if (!isNested(before) || !isNested(after))
    return [`${path} was ${brief(before)}, and is ${brief(after)}`];
  return Object.keys({ ...before, ...after })
    .filter((key) => key !== 'summary' || !isSpell(before))
    .flatMap((key) => differences(before[key], after[key], `${path}.${key}`));
}
