export * from './describe.ts';
export * from './find.ts';
export * from './learning.ts';
export * from './lists.ts';
export * from './schema.ts';
export * from './spell.ts';
