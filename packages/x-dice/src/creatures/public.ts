export * from './abilities.ts';
export * from './classes.ts';
export * from './races.ts';
export { heroTitle } from './traits.ts';
