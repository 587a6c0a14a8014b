export type { Belief } from '../effects/effect.ts';
export type { IllusionView } from './illusion-view.ts';
