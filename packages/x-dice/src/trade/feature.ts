import type { Feature } from '../feature.ts';

export const trade: Feature = { handlers: {}, procedures: {} };
