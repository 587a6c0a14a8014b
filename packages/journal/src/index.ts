export * from './directory.ts';
export * from './links.ts';
export * from './names.ts';
export * from './reading.ts';
export * from './relinking.ts';
export * from './secrets.ts';
