export * from './creatures.ts';
export * from './party.ts';
