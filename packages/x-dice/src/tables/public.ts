export * from './class-tables.ts';
export * from './tables.ts';
export * from './turning-table.ts';
