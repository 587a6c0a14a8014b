export { PHASE_OF_CLASS } from '../combat/phases.ts';
export { MONSTER_TYPES, type MonsterType } from '../creatures/sheet.ts';
export { MONSTER_FORMAT } from './files/format.ts';
export type { OwnMonster } from './own-monsters.ts';
export { pictureOf } from './pictures.ts';
export { ATTACK_CLASSES, SIZES } from './vocabulary.ts';
