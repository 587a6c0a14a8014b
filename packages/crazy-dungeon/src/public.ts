// What the browser may know. At run time it reaches neither the bestiary nor the engine.
export { ABILITY_TERMS } from './abilities/terms.ts';
export { type Build, newBuild } from './characters/build.ts';
export type { Choice as BuildChoice } from './characters/choices.ts';
export { withOwnTalents } from './characters/own-talents.ts';
export { HERO_FILE } from './characters/saving.ts';
export { roleWanted } from './characters/surprise.ts';
export { TOPIC_IDEAS, TOPIC_LENGTH } from './characters/training.ts';
export { workshopFor } from './characters/workshop.ts';
export { type Score, SCORE_IDS, SCORE_NAMES } from './creatures/scores.ts';
export { poolSources } from './rolls/pool-words.ts';
export { type Pool, POOL_DIE, poolText } from './rolls/pool.ts';
export {
  type Aptitudes,
  chancesAgainst,
  chanceToBeat,
  type Check,
  checkName,
  checkPool,
  skillChecks,
  SUGGESTED_TNS,
} from './checks/check.ts';
export { SKILL_IDS, SKILLS } from './checks/skills.ts';
export * from './overrides/choices.ts';
export { ARMOR, ARMOR_IDS, type ArmorId } from './gear/armor.ts';
export { ARMS_TERMS } from './gear/arms.ts';
export { kitFor } from './gear/kit.ts';
export type { Belief } from './effects/effect.ts';
export type { IllusionView } from './magic/illusion-view.ts';
export { PHASE_OF_CLASS, PHASES } from './combat/phases.ts';
export { MONSTER_TYPES } from './creatures/sheet.ts';
export { MONSTER_FORMAT } from './monsters/files/format.ts';
export { ATTACK_CLASSES, type OwnMonster, pictureOf, SIZES } from './monsters/own-monsters.ts';
export type { Feat, GrowthView } from './ranks/growth.ts';
export { withOwnEntries } from './rule-book/own-talents.ts';
export { ruleBook } from './rule-book/rule-book.ts';
export { OPTIONS, USUAL_OPTIONS } from './settings/options.ts';
export { OWN_EXAMPLES } from './talents/examples.ts';
export { ownPowerSchema, ownSpellSchema, TOP_RANK } from './talents/own-schemas.ts';
export {
  type OwnPower,
  type OwnSpell,
  ownSpellText,
  ownTalentsOf,
  powerTalent,
  SPELL_TERMS,
  spellTalent,
} from './talents/own.ts';
export type { SpellAttack } from './talents/spells.ts';
export { hpAfterRest } from './time/clock.ts';
export type { DungeonCommand } from './features.ts';
export type * from './sheet/view.ts';
export type { WorldView } from './world-view.ts';
