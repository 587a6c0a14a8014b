// Writes one group into another, in a draft.
import { maskChanges } from '@dodeca/maps';
import type { GroupId } from '@dodeca/protocol';
import { amend, copyOf, rewrite, snapshotOf } from '../../kernel/events.ts';
import { groupIn, membersOf, pacingOf, PARTY } from '../../kernel/groups.ts';
import { exploredBy, knownAs, learn } from '../../kernel/knowledge.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Detachment, Game, TableState } from '../../kernel/state.ts';
import { enrol } from '../creatures/events.ts';
import { sceneOf } from '../scenes/scene.ts';

export const shareOf = ({ parting }: RuleSet, game: Game, group: GroupId): object | undefined =>
  (game.apart[group]?.share as object | undefined) ?? parting?.shareOf(game.world);

function setShare({ parting }: RuleSet, game: Game, group: GroupId, share: object): void {
  const { world, apart } = snapshotOf(game);
  if (group === PARTY) rewrite(game, 'world', world, parting?.withShare(world, share));
  else rewrite(groupIn(game, group), 'share', apart[group]?.share, share);
}

/** Of a group with nobody left in it. `ending` is the group whose id goes out of use. */
export function forsake(rules: RuleSet, game: Game, group: GroupId, ending: GroupId): void {
  const was = snapshotOf(game);
  const share = shareOf(rules, was, group);
  if (share) rewrite(game, 'world', was.world, rules.parting?.forsaken(was.world, share, ending));
}

/** The host learns all that the guest knows, and keeps its own names for those whom both have met. */
export function pool(rules: RuleSet, game: Game, host: GroupId, guest: GroupId): void {
  const was = snapshotOf(game);
  const { known, explored, procedures } = was.apart[guest] as Detachment;
  for (const creature of Object.keys(known).flatMap((id) => was.creatures[id] ?? [])) {
    const [ours, theirs] = [knownAs(was, host, creature), knownAs(was, guest, creature)];
    if (theirs.unmetAs !== null) continue;
    const hidden = ours.hidden && theirs.hidden;
    learn(game, host, creature.id, { ...(ours.unmetAs === null ? ours : theirs), hidden });
  }
  for (const scene of Object.keys(was.scenes)) {
    const chunks = maskChanges(exploredBy(was, host, scene), explored[scene] ?? {}, true);
    amend(game.apart[host]?.explored[scene] ?? sceneOf(game, scene).explored, chunks);
  }
  amend(groupIn(game, host).procedures, procedures);
  const [ours, theirs] = [shareOf(rules, was, host), shareOf(rules, was, guest)];
  if (rules.parting && ours && theirs)
    setShare(rules, game, host, rules.parting.joined(ours, theirs));
}

/** The group becomes the party, of which nobody is left. */
export function succeed(rules: RuleSet, { game, pending }: TableState, group: GroupId): void {
  const was = snapshotOf(game);
  const { known: _, explored, share, ...own } = was.apart[group] as Detachment;
  for (const creature of Object.values(was.creatures))
    learn(game, PARTY, creature.id, knownAs(was, group, creature));
  for (const [id, scene] of Object.entries(game.scenes)) scene.explored = { ...explored[id] };
  Object.assign(game, copyOf(own));
  Object.assign(pending, pacingOf(pending, group));
  if (share) setShare(rules, game, PARTY, share);
}

/** Its members go to the heir, and whoever was looking at it looks there. */
export function dissolve({ game, pending, room }: TableState, group: GroupId, heir: GroupId): void {
  for (const { id } of membersOf(snapshotOf(game), group)) enrol(game, id, heir);
  Reflect.deleteProperty(game.apart, group);
  Reflect.deleteProperty(pending.apart, group);
  for (const [listener, turnedTo] of Object.entries(room.turnedTo))
    if (turnedTo === group) room.turnedTo[listener] = heir;
}
