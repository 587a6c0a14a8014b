import { isInside } from '@dodeca/maps';
import { gmOnly, type Handlers } from '../handler.ts';
import { refuse } from '../refusal.ts';
import { sceneOf } from './scene.ts';

export const sceneCommands: Handlers<'move' | 'show-map'> = {
  move: {
    access: ({ creature }) => ({ runs: [creature] }),
    decide(tx, { creature, to }) {
      const { name } = tx.creature(creature);
      if (!tx.game.mapShown) refuse('The table is playing without a map.');
      if (!isInside(sceneOf(tx.game).layout, to)) refuse('That place is off the map.');
      tx.label(`${name} moves`);
      tx.emit({ type: 'moved', creature, to });
    },
  },
  'show-map': {
    access: gmOnly,
    decide(tx, { on }) {
      tx.label(on ? 'The map is laid out' : 'The map is put away');
      tx.emit({ type: 'map-shown', on });
    },
  },
};
