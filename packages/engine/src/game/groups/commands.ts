import type { CommandOf, CreatureId, GroupId } from '@dodeca/protocol';
import { anySeat, evenIfPaused, type Feature, gmOnly } from '../../kernel/feature.ts';
import { gameOf } from '../../kernel/focus.ts';
import { groupIds, groupIn, groupName, groupsAt, isSplit, PARTY } from '../../kernel/groups.ts';
import { groupsOf, SPECTATORS } from '../../kernel/readers.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { fightEvents } from '../fight/events.ts';
import { look } from '../fog/look.ts';
import { sceneNamed } from '../scenes/scene-named.ts';
import { travel } from '../scenes/travel.ts';
import { groupEvents } from './events.ts';
import { join } from './joining.ts';
import { runsInto } from './meeting.ts';
import { heroesNamed, isWholeGroup, setApart } from './splitting.ts';
import { listenerOf, turn, turnGm } from './turning.ts';

/** To a player, a group without a hero of theirs is like one that never was. */
export const groupNamed = (tx: Transaction, id: GroupId): GroupId =>
  groupsOf(tx.state, listenerOf(tx.sender)).includes(id)
    ? id
    : refuse('That group is no more.', 'stale');

function split(tx: Transaction, { creatures }: CommandOf<'split'>): void {
  const [first, second] = heroesNamed(tx, creatures);
  if (!first || second) refuse('Those are of different groups. Rejoin them first.');
  const [parent, heroes] = first;
  tx.turnTo(parent);
  if (isWholeGroup(tx, heroes)) refuse('They are a group by themselves already.', 'stale');
  const before = tx.state.game;
  const group = setApart(tx, heroes);
  look(tx, before);

  // Those whom only the leavers see are no longer in the fight of the rest.
  const rest = gameOf(tx.rules, tx.state.game, parent);
  const theirs = Object.keys(rest.fight?.combatants ?? {}).filter(
    (id) => rest.creatures[id]?.hidden && tx.game.creatures[id]?.hidden === false,
  );
  if (theirs.length > 0)
    tx.within(parent, () => tx.emit(fightEvents, { type: 'fight-left', creatures: theirs }));
  if (runsInto(tx, group, parent))
    refuse(
      'They are within sight of the fight. Move them out of it, or send them to another scene.',
    );
  turnGm(tx, group);
}

/** The named heroes join a group. With none, the first of them are the group, and `lead` it somewhere. */
function gather(
  tx: Transaction,
  creatures: CreatureId[],
  into: GroupId | undefined,
  lead: () => void = () => undefined,
): GroupId {
  let gathered = into;
  for (const [group, heroes] of heroesNamed(tx, creatures)) {
    if (group === into) continue;
    tx.turnTo(group);
    setApart(tx, heroes);
    if (gathered === undefined) lead();
    gathered = gathered === undefined ? tx.group : join(tx, gathered);
  }
  return gathered ?? tx.group;
}

function rejoin(tx: Transaction, { creatures, group }: CommandOf<'rejoin'>): void {
  const { game } = tx.state;
  const [own = tx.group, second] = heroesNamed(tx, creatures).keys();
  const others = [...groupsAt(game, groupIn(game, own).scene), ...groupIds(game)];
  const into =
    group === undefined ? (second ? own : others.find((id) => id !== own)) : groupNamed(tx, group);
  if (!into || (into === own && !second)) refuse('They are together already.', 'stale');
  tx.label('Heroes rejoin');
  turnGm(tx, gather(tx, creatures, into));
}

function bringParty(tx: Transaction, { scene, at, creatures }: CommandOf<'bring-party'>): void {
  const { name } = sceneNamed(tx, scene);
  const go = (): void => travel(tx, scene, at);
  if (creatures) gather(tx, creatures, undefined, go);
  else
    for (const group of groupIds(tx.state.game)) {
      tx.turnTo(group);
      go();
      if (group !== PARTY) join(tx, PARTY);
    }
  const { game } = tx.state;
  tx.label(
    isSplit(game) ? `${groupName(game, tx.group)} to ${name}` : `The party comes to ${name}`,
  );
  turnGm(tx, tx.group);
}

export const groupFeature = {
  events: groupEvents,
  commands: {
    split: gmOnly(split),
    rejoin: gmOnly(rejoin),
    'bring-party': gmOnly(bringParty),
    'turn-to': evenIfPaused(
      anySeat((tx, { group }) => {
        const listener = listenerOf(tx.sender);
        if (listener === 'gm') turnGm(tx, groupNamed(tx, group));
        else turn(tx, listener, groupNamed(tx, group));
      }),
    ),
    'lead-spectators': gmOnly((tx, { group }) =>
      turn(tx, SPECTATORS, group === null ? 'gm' : groupNamed(tx, group)),
    ),
  },
} satisfies Feature;
