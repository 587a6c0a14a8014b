import { canWalk, cellCentre, isInside, type Point, snapped } from '@dodeca/maps';
import type { CommandOf, CreatureId, GroupId } from '@dodeca/protocol';
import { type Feature, itsPlayer } from '../../kernel/feature.ts';
import { isMember, PARTY } from '../../kernel/groups.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { isExplored } from '../fog/vision.ts';
import { spring, type Tripping, trippingOf } from '../triggers/springing.ts';
import { sceneEvents } from './events.ts';
import { journey } from './journey.ts';
import { sceneOf, sceneWith } from './scene.ts';

export function checkWalk(tx: Transaction, creature: CreatureId, to: Point): void {
  const { name } = tx.creature(creature);
  const scene = sceneOf(tx.game, sceneWith(tx.game, creature));
  const from = cellCentre(scene.tokens[creature] ?? to);
  if (!canWalk(scene.layout, from, cellCentre(to), (point) => isExplored(scene, point))) {
    refuse(`${name} can find no way there.`);
  }
}

type Move = CommandOf<'move-group'>['moves'][number];

function move(tx: Transaction, { creature, to }: Move, lift: boolean): Tripping | null {
  const mover = tx.anyCreature(creature);
  const { name, size, benched } = mover;
  if (benched) refuse(`${name} is on the bench.`);
  const { layout } = sceneOf(tx.game, sceneWith(tx.game, creature));
  // The GM may put a token anywhere, through walls and off the grid.
  const walks = tx.sender?.role === 'player';
  const place = walks ? snapped(layout.grid, to, size) : to;
  if (!isInside(layout, place)) refuse('That place is off the map.');
  if (walks) checkWalk(tx, creature, place);
  const tripping = lift && !walks ? null : trippingOf(tx, mover, place);
  tx.emit(sceneEvents, {
    type: 'moved',
    creature,
    to: tripping?.stop ?? place,
    ...(tripping && { halted: true }),
  });
  return tripping;
}

/** On a region, to move one of a group is to move its marker. Gives the moves that are left. */
function afterJourneys(tx: Transaction, moves: Move[], lift: boolean): Move[] {
  const journeys = new Map<GroupId, () => void>();
  const rest = moves.filter(({ creature, to }) => {
    const leader = tx.anyCreature(creature);
    const { region } = sceneOf(tx.game, sceneWith(tx.game, creature)).layout;
    if (!region || !isMember(leader) || leader.benched) return true;
    journeys.set(tx.state.game.creatures[creature]?.group ?? PARTY, () =>
      journey(tx, region, { leader, to, lift }),
    );
    return false;
  });
  if (journeys.size > 1) refuse('Groups travel one at a time.');
  for (const [group, go] of journeys) {
    tx.turnTo(group);
    go();
  }
  return rest;
}

function moveAll(
  tx: Transaction,
  { moves: sent, lift = false, ahead }: Omit<CommandOf<'move-group'>, 'type'>,
): void {
  if (!tx.game.mapShown) refuse('The table is playing without a map.');
  // Their sender had yet to see that a trigger stopped the token.
  const wanted = sent.filter(({ creature }) => !(ahead && tx.anyCreature(creature).halted));
  const moves = afterJourneys(tx, wanted, lift);
  if (moves.length === 0) return;
  const trippings: Tripping[] = [];
  for (const each of moves) {
    // A token that is listed again does not walk on from where it was stopped.
    if (trippings.some(({ creature }) => creature.id === each.creature)) continue;
    const tripping = move(tx, each, lift);
    if (tripping) trippings.push(tripping);
  }
  if (trippings.length > 0) spring(tx, trippings);
  else tx.mayBeTakenBack();
  const [first, second] = moves;
  tx.label(
    first && !second
      ? `${tx.anyCreature(first.creature).name} moves`
      : `${moves.length} tokens move`,
  );
}

export const moveFeature = {
  commands: {
    move: itsPlayer((tx, command) => moveAll(tx, { ...command, moves: [command] })),
    'move-group': {
      access: ({ moves }) => ({ runs: moves.map(({ creature }) => creature) }),
      decide: moveAll,
    },
  },
} satisfies Feature;
