import type { Blueprint } from '@dodeca/engine';
import type { Monster } from '../creatures/sheet.ts';
import type { OwnMonsters } from '../monsters/own-monsters.ts';

const NONE: Blueprint<Monster>[] = [];

export const bestiaryOf = (_own: OwnMonsters): Blueprint<Monster>[] => NONE;
