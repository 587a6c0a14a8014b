import { grainsWithin, maskChanges, roomAround } from '@dodeca/maps';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { groupsAt } from '../../kernel/groups.ts';
import { refuse } from '../../kernel/refusal.ts';
import { sceneEvents } from '../scenes/events.ts';
import { sceneNamed } from '../scenes/scene-named.ts';
import { sceneOf } from '../scenes/scene.ts';

export const fogFeature = {
  commands: {
    'set-fog': gmOnly((tx, { scene, revealed, area }) => {
      const { layout, fog, showing } = sceneNamed(tx, scene);
      if (fog === 'none') refuse('This scene has no fog. Turn it on first.');
      const grains =
        'outline' in area
          ? grainsWithin(layout, area.outline)
          : (roomAround(layout, area.room) ??
            refuse('There is no walled room there. Drag a box instead.'));
      tx.label(revealed ? 'Fog is lifted' : 'Fog is put back');
      if (revealed && fog === 'hand' && showing === 'held')
        tx.emit(sceneEvents, { type: 'scene-set', scene, to: { showing: 'chosen' } });
      // In a scene where nobody is, it is preparation for whoever comes.
      const there = tx.game.scene === scene ? [tx.group] : groupsAt(tx.state.game, scene);
      tx.eachGroup(() => {
        if (there.length > 0 && !there.includes(tx.group)) return;
        const chunks = maskChanges(sceneOf(tx.game, scene).explored, grains, revealed);
        tx.emit(sceneEvents, { type: 'explored', scene, chunks });
      });
    }),
  },
} satisfies Feature;
