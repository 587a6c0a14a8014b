import type { Feature } from '../feature.ts';

export const magic: Feature = { handlers: {}, procedures: {} };
