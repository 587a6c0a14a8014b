import type { Feature } from '../feature.ts';

export const characters: Feature = { handlers: {}, procedures: {} };
