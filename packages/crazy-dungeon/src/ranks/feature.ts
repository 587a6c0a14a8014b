import { barIfBenched } from '@dodeca/adventuring';
import { evenIfGmAway, gmOnly, itsPlayer, refuse } from '@dodeca/engine';
import { type CreatureId, idSchema, LIMITS } from '@dodeca/protocol';
import { z } from 'zod';
import { ROLES } from '../creatures/roles.ts';
import type { Hero } from '../creatures/sheet.ts';
import { NUMBERS } from '../overrides/numbers.ts';
import type { DungeonPlay, Feature } from '../play.ts';
import type { TalentEvent } from '../talents/feature.ts';
import { ownIdSchema } from '../talents/own-schemas.ts';
import { knows, ownTalentsOf, taught } from '../talents/own.ts';
import { SPELL_IDS, SPELLS } from '../talents/spells.ts';
import { type RankEvent, rankEvents } from './events.ts';
import { barToLearning, barToLearningOwn, type Feat, FEATS, spellsToLearn } from './growth.ts';

const schemas = [
  z.strictObject({
    type: z.literal('award-half-rank'),
    creatures: z.array(idSchema).min(1, 'must be at least one').max(LIMITS.creaturesInScene),
    feat: z.enum(FEATS, 'must be a stunt or an adventure'),
  }),
  z.strictObject({
    type: z.literal('learn-spell'),
    creature: idSchema,
    spell: z.union([z.enum(SPELL_IDS), ownIdSchema], 'is not in the list of spells'),
  }),
] as const;

type RankCommand = z.infer<(typeof schemas)[number]>;

function heroNamed(play: DungeonPlay, id: CreatureId): { name: string; hero: Hero } {
  const { name, sheet } = play.creature(id);
  if (sheet.kind === 'monster') refuse(`${name} is a monster, and has no Ranks.`);
  if (sheet.dead) play.bar(`${name} is dead.`);
  return { name, hero: sheet };
}

function grow(play: DungeonPlay, creature: CreatureId, hero: Hero, rank: number): void {
  const { strength } = hero.scores;
  const sides = ROLES[hero.role].hpDie;
  const face = play.dice(sides);
  const gain = Math.max(strength, face);
  play.record<RankEvent>({
    type: 'rank-reached',
    creature,
    rank,
    strength,
    die: { sides, face },
    gain,
    hp: hero.hp + gain,
    maxHp: hero.maxHp + gain,
    newSpell: hero.role === 'magic-user',
  });
}

function award(play: DungeonPlay, creatures: CreatureId[], feat: Feat): void {
  const earners = [...new Set(creatures)].map((creature) => {
    const { name, hero } = heroNamed(play, creature);
    barIfBenched(play, creature);
    if (hero.rank >= NUMBERS.rank.most) refuse(`${name} already has the highest Rank.`);
    return { creature, hero, rank: hero.rank + 0.5 };
  });
  const heroes = earners.map(({ creature, rank }) => ({ creature, rank }));
  play.record<RankEvent>({ type: 'half-rank-awarded', feat, heroes });
  for (const { creature, hero, rank } of earners) {
    if (Number.isInteger(rank)) grow(play, creature, hero, rank);
  }
}

function learnOwn(
  play: DungeonPlay,
  creature: CreatureId,
  name: string,
  hero: Hero,
  id: string,
): void {
  const spell =
    ownTalentsOf(play.game.world).spells.find((each) => each.id === id) ??
    refuse('That spell is no longer on this table’s list.', 'stale');
  if (knows(hero, id)) refuse(`${name} already knows ${spell.name}.`, 'stale');
  const barred = barToLearningOwn(hero, spell);
  if (barred) play.bar(`${name} cannot learn ${spell.name}. ${barred}.`);
  const to = taught([...(hero.ownSpells ?? []), spell], hero.ownPower);
  play.record<TalentEvent>({
    type: 'taught',
    creature,
    to,
    news: { verb: 'learns', name: spell.name },
  });
}

function learn(play: DungeonPlay, creature: CreatureId, id: string): void {
  const { name, hero } = heroNamed(play, creature);
  if (hero.role !== 'magic-user') refuse(`${name} is no Magic-User, and learns no spells.`);
  if (spellsToLearn(hero) === 0) play.bar(`${name} has no spell to learn until the next Rank.`);
  const spell = SPELL_IDS.find((each) => each === id);
  if (!spell) {
    learnOwn(play, creature, name, hero, id);
    return;
  }
  const barred = barToLearning(hero, spell);
  if (barred) play.bar(`${name} cannot learn ${SPELLS[spell].name}. ${barred}.`);
  play.record<RankEvent>({
    type: 'spell-learnt',
    creature,
    spell,
    again: hero.spells.includes(spell),
  });
}

export const ranks: Feature<RankCommand, RankEvent> = {
  schemas,
  commands: {
    'award-half-rank': gmOnly((play, { creatures, feat }) => award(play, creatures, feat)),
    'learn-spell': evenIfGmAway(
      itsPlayer((play, { creature, spell }) => learn(play, creature, spell)),
    ),
  },
  events: rankEvents,
};
