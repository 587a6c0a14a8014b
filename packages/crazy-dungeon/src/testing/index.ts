export { fighter, hunter, magicUser, monster, thief } from './creatures.ts';
export { duel } from './duel.ts';
