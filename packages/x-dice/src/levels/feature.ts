import type { Feature } from '../feature.ts';

export const levels: Feature = { handlers: {}, procedures: {} };
