import { grainsWithin, maskChanges, roomAround } from '@dodeca/maps';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import { sceneEvents } from '../scenes/events.ts';
import { sceneNamed } from '../scenes/scene-named.ts';

export const fogFeature = {
  commands: {
    'set-fog': gmOnly((tx, { scene, revealed, area }) => {
      const { layout, explored, fog, showing } = sceneNamed(tx, scene);
      if (fog === 'none') refuse('This scene has no fog. Turn it on first.');
      const grains =
        'outline' in area
          ? grainsWithin(layout, area.outline)
          : (roomAround(layout, area.room) ??
            refuse('There is no walled room there. Drag a box instead.'));
      tx.label(revealed ? 'Fog is lifted' : 'Fog is put back');
      if (revealed && fog === 'hand' && showing === 'held')
        tx.emit(sceneEvents, { type: 'scene-set', scene, to: { showing: 'chosen' } });
      tx.emit(sceneEvents, {
        type: 'explored',
        scene,
        chunks: maskChanges(explored, grains, revealed),
      });
    }),
  },
} satisfies Feature;
