import type { OwnMonsters } from './own-monsters.ts';

export type MonstersView = Record<string, never>;

export const monstersView = (_own: OwnMonsters): MonstersView => ({});
