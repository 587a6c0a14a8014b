export * from './experience.ts';
export * from './gain-level.ts';
export * from './points.ts';
