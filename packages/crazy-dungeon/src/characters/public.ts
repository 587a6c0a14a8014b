export { type Build, newBuild } from './build.ts';
export type { Choice as BuildChoice } from './choices.ts';
export { HERO_FILE } from './saving.ts';
export { roleWanted } from './surprise.ts';
export { TOPIC_IDEAS, TOPIC_LENGTH } from './training.ts';
export { workshopFor } from './workshop.ts';
