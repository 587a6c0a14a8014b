export * from './creatures.ts';
export * from './party.ts';

export * from './rounds.ts';
