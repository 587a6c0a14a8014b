export * from './grid.ts';
export * from './layout.ts';
export * from './placing.ts';
export * from './shapes.ts';
export * from './starter-hall.ts';
