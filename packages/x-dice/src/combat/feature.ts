import type { Feature } from '../feature.ts';

export const combat: Feature = { handlers: {}, procedures: {} };
