import { canWalk, cellCentre, isInside, type Point, snapped } from '@dodeca/maps';
import type { CommandOf, CreatureId } from '@dodeca/protocol';
import { type Feature, itsPlayer } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { isExplored } from '../fog/vision.ts';
import { sceneEvents } from './events.ts';
import { sceneOf, sceneWith } from './scene.ts';

export function checkWalk(tx: Transaction, creature: CreatureId, to: Point): void {
  const { name } = tx.creature(creature);
  const scene = sceneOf(tx.game, sceneWith(tx.game, creature));
  const from = cellCentre(scene.tokens[creature] ?? to);
  if (!canWalk(scene.layout, from, cellCentre(to), (point) => isExplored(scene, point))) {
    refuse(`${name} can find no way there.`);
  }
}

function move(tx: Transaction, { creature, to }: { creature: CreatureId; to: Point }): void {
  const { name, size, benched } = tx.anyCreature(creature);
  if (benched) refuse(`${name} is on the bench.`);
  const { layout } = sceneOf(tx.game, sceneWith(tx.game, creature));
  // The GM may put a token anywhere, through walls and off the grid.
  const walks = tx.sender?.role === 'player';
  const place = walks ? snapped(layout.grid, to, size) : to;
  if (!isInside(layout, place)) refuse('That place is off the map.');
  if (walks) checkWalk(tx, creature, place);
  tx.emit(sceneEvents, { type: 'moved', creature, to: place });
}

function moveAll(tx: Transaction, moves: CommandOf<'move-group'>['moves']): void {
  if (!tx.game.mapShown) refuse('The table is playing without a map.');
  tx.mayBeTakenBack();
  const [first, second] = moves;
  tx.label(
    first && !second
      ? `${tx.anyCreature(first.creature).name} moves`
      : `${moves.length} tokens move`,
  );
  for (const each of moves) move(tx, each);
}

export const moveFeature = {
  commands: {
    move: itsPlayer((tx, command) => moveAll(tx, [command])),
    'move-group': {
      access: ({ moves }) => ({ runs: moves.map(({ creature }) => creature) }),
      decide: (tx, { moves }) => moveAll(tx, moves),
    },
  },
} satisfies Feature;
