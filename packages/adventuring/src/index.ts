// What runs on the server alone. All that a browser may use too is in `public.ts`.
export { assemble } from './assembly/assemble.ts';
export * from './assembly/event-table.ts';
export * from './assembly/feature.ts';
export { endEffects } from './effects/ending.ts';
export * from './effects/events.ts';
export * from './characters/index.ts';
export * from './gear/index.ts';
export * from './monsters/index.ts';
export * from './overrides/index.ts';
export * from './requests/index.ts';
export * from './settings/index.ts';
export * from './time/index.ts';
export * from './trade/index.ts';
