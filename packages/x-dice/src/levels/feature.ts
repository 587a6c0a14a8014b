import { barIfBenched } from '@dodeca/adventuring';
import { oneOf, rollersSchema, wholeSchema, spellIdSchema } from '@dodeca/adventuring/public';
import { evenIfGmAway, gmOnly, itsPlayer, refuse } from '@dodeca/engine';
import { counted, idSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { CLASS_IDS, CLASSES, TOP_LEVEL } from '../creatures/classes.ts';
import { livingHero } from '../creatures/living-hero.ts';
import type { Feature, XDicePlay } from '../play.ts';
import { nextLesson } from '../spells/learning.ts';
import { findSpell } from '../tables/tables.ts';
import { type LevelEvent, levelEvents } from './events.ts';
import { classesDue, MOST_XP, type Spoil, withXp, xpFor } from './experience.ts';
import { rollLevel, withLevel } from './gain-level.ts';
import type { LevelGained } from './level-card.ts';
import { tallyTheDead } from './tally.ts';

const creature = idSchema;
const spoils = z.array(idSchema).max(5000, 'are too many');

const schemas = [
  z.strictObject({
    type: z.literal('award-xp'),
    creatures: rollersSchema,
    spoils,
    extra: wholeSchema(0, MOST_XP),
  }),
  z.strictObject({ type: z.literal('forget-spoils'), spoils }),
  /** `level` is the one to be gained, so that a double click gains one. */
  z.strictObject({
    type: z.literal('gain-level'),
    creature,
    class: oneOf(CLASS_IDS),
    level: wholeSchema(1, TOP_LEVEL),
  }),
  z.strictObject({ type: z.literal('learn-spell'), creature, spell: spellIdSchema }),
] as const;

type LevelCommand = z.infer<(typeof schemas)[number]>;

type Command<Type> = Extract<LevelCommand, { type: Type }>;

const spoilsNamed = ({ game }: XDicePlay, ids: string[]): Spoil[] =>
  [...new Set(ids)].map(
    (id) => game.world.spoils[id] ?? refuse('Some of that has already been given out.', 'stale'),
  );

function award(play: XDicePlay, { creatures, spoils, extra }: Command<'award-xp'>): void {
  const total = spoilsNamed(play, spoils).reduce((sum, { xp }) => sum + xp, extra);
  const each = Math.floor(total / creatures.length);
  if (each === 0) refuse('That is too little XP to share out.');
  for (const id of creatures) barIfBenched(play, id);
  const heroes = creatures.map((creature) => ({
    creature,
    xp: withXp(livingHero(play, creature).hero, each),
  }));
  play.record<LevelEvent>({ type: 'xp-awarded', total, each, heroes });
  play.record<LevelEvent>({ type: 'spoils-cleared', spoils });
}

function gainLevel(play: XDicePlay, { creature, class: id, level }: Command<'gain-level'>): void {
  const { name, hero } = livingHero(play, creature);
  const { world } = play.game;
  const title = `${CLASSES[id].name} ${level}`;
  if (level !== (hero.levels[id] ?? 0) + 1)
    refuse(`${title} is not ${name}’s next level.`, 'stale');
  if (level === 1) play.bar(`${name} has no levels as a ${CLASSES[id].name}.`);
  else if (!classesDue(hero).includes(id))
    play.bar(`${title} takes ${xpFor(level)} XP, and ${name} has ${hero.xp[id] ?? 0}.`);
  const gain = rollLevel(hero, id, world, play.dice);
  play.record<LevelGained>({
    type: 'level-gained',
    creature,
    gain,
    hp: withLevel(hero, gain).hp,
    points: world.options.magicPoints,
  });
}

function learn(play: XDicePlay, { creature, spell: id }: Command<'learn-spell'>): void {
  const { name, hero } = livingHero(play, creature);
  const spell = findSpell(play.game.world, id);
  if (spell?.tradition !== 'wizard') refuse('That is not on the wizard list.');
  if (hero.spells.includes(id)) refuse(`${name} already knows ${spell.name}.`, 'stale');
  const lesson = nextLesson(hero, play.game.world);
  const due = lesson?.choices.some((each) => each.id === id) ? lesson : null;
  if (!due)
    play.bar(
      lesson
        ? `${name}’s next spell is one of level ${lesson.level}.`
        : `${name} has no spell to learn.`,
    );
  const toLearn = due ? hero.toLearn.toSpliced(hero.toLearn.indexOf(due.level), 1) : hero.toLearn;
  play.record<LevelEvent>({ type: 'spell-learnt', creature, spell: id, name: spell.name, toLearn });
}

export const levels: Feature<LevelCommand, LevelEvent> = {
  schemas,
  commands: {
    'award-xp': gmOnly(award),
    'forget-spoils': gmOnly((play, { spoils }) => {
      play.label(`No XP for ${counted(spoilsNamed(play, spoils).length, 'thing')}`);
      play.record<LevelEvent>({ type: 'spoils-cleared', spoils });
    }),
    'gain-level': evenIfGmAway(itsPlayer(gainLevel)),
    'learn-spell': evenIfGmAway(itsPlayer(learn)),
  },
  events: levelEvents,
  upkeep: tallyTheDead,
};
