import type { Feature } from '../feature.ts';

export const time: Feature = { handlers: {}, procedures: {} };
