import type { Feature } from '../feature.ts';

export const exploring: Feature = { handlers: {}, procedures: {} };
