import type { Feature } from '../feature.ts';

export const gear: Feature = { handlers: {}, procedures: {} };
