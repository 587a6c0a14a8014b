import type { Feature } from '../feature.ts';

export const tables: Feature = { handlers: {}, procedures: {} };
