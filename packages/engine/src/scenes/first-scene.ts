import { layoutOf, STARTER_PLAN, type Layout } from '@dodeca/maps';
import type { SceneEvent } from './events.ts';

let hall: Layout | undefined;

export const firstScene = (scene: string): SceneEvent[] => [
  {
    type: 'scene-made',
    scene,
    name: 'The Pillared Hall',
    layout: (hall ??= layoutOf(STARTER_PLAN)),
    fog: 'none',
    dark: false,
  },
  { type: 'party-brought', scene, places: {} },
];
