import type { OwnMonsters } from './own-monsters.ts';

export type MonstersView = null;

export const monstersView = (_own: OwnMonsters): MonstersView => null;
